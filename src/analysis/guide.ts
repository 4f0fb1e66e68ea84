import type { Game } from "../engine/game.ts";
import type { State } from "../engine/state.ts";
import { adventurerIn } from "../engine/view.ts";
import { NOWHERE, PLAYER } from "../rules/world/world.ts";
import { Budget, ifAffordable, MILLION } from "./budget.ts";
import type { Whereabouts } from "./model/fetching.ts";
import { StateSpace } from "./proof/exact.ts";
import { Course, type Step } from "./search/course.ts";

export type Pathfinder = Pick<Guide, "wayFrom">;

const SECONDS = 5;

/**
 * Finds the way to a win from any state of one game, and keeps to that way for as long as the player does.
 *
 * Most of a game's moves put some thing down in some room, and most wins need none of them. So it looks first in a
 * model without them, and builds the whole one only to find a stranger win or to be sure that there is none.
 */
export class Guide {
  private readonly budget = new Budget(0);
  private direct: { left: string; course: Course } | undefined;
  private whole: Course | undefined;
  private followed: Course | undefined;

  constructor(private readonly game: Game) {}

  /** Drops the route, so that the next answer does not depend on what was asked before. */
  forget(): void {
    this.followed = undefined;
  }

  /** Undefined if that cannot be worked out in a few seconds. */
  wayFrom(state: State): Step[] | "none" | undefined {
    this.budget.extend(SECONDS);
    return ifAffordable(
      () => this.followed?.onwardFrom(this.followed.valuationOf(state)) ?? this.directWay(state) ?? this.anyWay(state),
    );
  }

  private directWay(state: State): Step[] | undefined {
    const { game, budget } = this;
    const adventurer = adventurerIn(game, state);
    // What is in hand matters to the model only if it may have to be dropped.
    const aside = game.world.carry === undefined ? [NOWHERE, PLAYER] : [NOWHERE];
    const left = game.world.things.flatMap(({ id, start }): Whereabouts => {
      const place = adventurer.placeOf(id);
      return place === start || aside.includes(place) ? [] : [[id, place]];
    });
    if (this.direct?.left !== `${left}`) this.direct = { left: `${left}`, course: new Course(game, budget, { left }) };
    const { course } = this.direct;
    const way = budget.within(5 * MILLION, () => course.plan(course.valuationOf(state)));
    if (way === undefined || way === "none") return undefined;
    this.followed = course;
    return way;
  }

  private anyWay(state: State): Step[] | "none" {
    const { game, budget } = this;
    this.whole ??= new Course(game, budget);
    const course = this.whole;
    const from = course.valuationOf(state);
    let way = budget.within(10 * MILLION, () => course.plan(from));
    if (way === undefined) {
      const space = budget.within(20 * MILLION, () => new StateSpace(course.machine.model, from, budget));
      way = course.plan(from, (each) => space?.canWin(each) ?? true);
    }
    if (way !== "none") this.followed = course;
    return way;
  }
}
