import { best, entry } from "../../core/collections.ts";
import { type Budget, MILLION } from "../budget.ts";
import type { State } from "../model/formula.ts";
import { Machine, type Step } from "../model/machine.ts";
import type { Model } from "../model/model.ts";
import { withTotals } from "../model/model.ts";
import { Outcome } from "../model/program.ts";
import { focusFrom } from "./focus.ts";
import { Planner } from "./planner.ts";
import { Relaxation } from "./relaxation.ts";
import { attempted, plainly, Route, shortened, waiting } from "./route.ts";

const MOST_ROUTES = 16;

/** Finds a win from any state: by a route that it knows, by repairing one, or by planning afresh. */
export class Oracle {
  readonly machine: Machine;
  /** The first is the one that repairs aim for. */
  readonly routes: Route[] = [];
  private readonly adaptations = new Map<string, Route>();
  private favourite = 0;
  private searcher: Planner | undefined;

  constructor(
    readonly model: Model,
    readonly budget: Budget,
  ) {
    this.machine = new Machine(model, budget);
  }

  /** A player who keeps to a known route never needs one, so it is made only when asked for. */
  get planner(): Planner {
    this.searcher ??= this.budget.unlimited(() => new Planner(this.machine, new Relaxation(this.model, this.budget)));
    return this.searcher;
  }

  get relaxation(): Relaxation {
    return this.planner.relaxation;
  }

  /** Shortens a win and remembers it. */
  learn(from: State, win: Step[], effort = 2 * MILLION): Step[] {
    const steps = plainly(
      this.machine,
      from,
      shortened(this.machine, from, win, "must", ({ outcome }) => outcome === Outcome.Won, effort),
    );
    if (this.routes.length === MOST_ROUTES) this.routes.splice(MOST_ROUTES >> 1, 1);
    this.routes.push(new Route(this.machine, from, steps));
    return steps;
  }

  /** Drops all that it has learned but these routes. */
  resetTo(routes: Route[]): void {
    this.routes.splice(0, MOST_ROUTES, ...routes);
    this.adaptations.clear();
    this.favourite = 0;
  }

  /** The shortest win that is known already. */
  known(state: State): Step[] | undefined {
    let shortest: Step[] | undefined;
    for (const route of this.routes) {
      const steps = route.onwardFrom(state);
      if (steps && (!shortest || steps.length < shortest.length)) shortest = steps;
    }
    return shortest;
  }

  /** Undefined if none was found in this many of the budget's steps. It stops early at a state that `isEnough`. */
  winFrom(
    from: State,
    effort: number,
    isEnough?: (state: State) => boolean,
    precedents?: Step[][],
  ): Step[] | undefined {
    const { planner, relaxation } = this;
    let tail = isEnough ? undefined : this.known(from);
    if (tail || !relaxation.explore(from)) return tail;
    const isMet = (state: State, outcome: Outcome): boolean => {
      if (outcome !== Outcome.Done) return outcome === Outcome.Won;
      if (isEnough?.(state)) return true;
      tail = this.known(state);
      return tail !== undefined;
    };
    const afresh = (share: number): Step[] | undefined =>
      planner.plan(from, { isMet, precedents, estimate: (state) => relaxation.estimate(state) }, effort * share);
    const repair = (route: Route | undefined, caution: number, share: number): Step[] | undefined =>
      route &&
      planner.plan(
        from,
        { isMet, precedents, estimate: (state) => route.estimate(relaxation, state, caution) },
        effort * share,
      );
    const focused = (share: number): Step[] | undefined => {
      const { steps, state, ...goal } = focusFrom(this.machine, relaxation, from);
      const rest = planner.plan(state, { isMet, ...goal }, effort * share);
      return rest && [...steps, ...rest];
    };
    const distanceTo = (route: Route): number =>
      route.estimate(relaxation, from, 0)?.length ?? Number.POSITIVE_INFINITY;
    // Each of these is misled in places where another is not. The one that last succeeded goes first, with twice its share.
    const strategies =
      this.routes.length === 0
        ? [afresh, focused]
        : [
            (share: number) =>
              repair(
                best(this.routes, (route) => -distanceTo(route)),
                0.5,
                share,
              ),
            (share: number) => repair(this.adaptedTo(from), 1.5, share),
            focused,
            afresh,
          ];
    for (const at of strategies.keys()) {
      const chosen = (this.favourite + at) % strategies.length;
      const head = strategies[chosen]?.((at === 0 ? 2 : 1) / (strategies.length + 1));
      if (head === undefined) continue;
      this.favourite = this.routes.length === 0 ? 0 : chosen;
      return [...head, ...(tail ?? [])];
    }
    return undefined;
  }

  /**
   * The first route, as it would have gone if what can no longer be undone in a state had been so from the start. The route itself
   * cannot be joined before the last of those changes, so it is no help with a puzzle that it solves earlier.
   */
  private adaptedTo(state: State): Route | undefined {
    const { machine, model, relaxation } = this;
    const first = this.routes[0] as Route;
    relaxation.explore(state, -1);
    const isOpen = (value: number, variable: number): boolean => relaxation.reaches(relaxation.nodeOf(variable, value));
    const from = withTotals(
      model,
      first.from.map((value, at) => (isOpen(value, at) ? value : (state[at] as number))),
    );
    return entry(this.adaptations, from.join(), () => {
      // Waiting in place of a step that is no longer needed keeps the rest in time with the clocks.
      const { steps, end, outcome } = attempted(machine, from, first.steps, "must", () => waiting(model, 1));
      const goal = {
        isMet: (_: State, how: Outcome) => how === Outcome.Won,
        estimate: (next: State) => relaxation.estimate(next),
      };
      const rest = outcome === Outcome.Done ? this.planner.plan(end, goal, MILLION / 4) : [];
      if (rest === undefined || outcome === Outcome.Lost) return first;
      this.learn(from, [...steps, ...rest], MILLION / 2);
      return this.routes.at(-1) as Route;
    });
  }
}
