import { valueIn, withValue } from "../core/collections.ts";
import { Dice, streamOf } from "../core/random.ts";
import type { Text } from "../core/text.ts";
import { nextPosition, render } from "../core/text.ts";
import type { DelveErrand } from "../rules/caves/cave.ts";
import { beginDelve, type CaveEvent, type Delve } from "../rules/caves/delve.ts";
import type { CampaignErrand } from "../rules/rpg/campaign/campaign.ts";
import { runErrand } from "../rules/rpg/campaign/commands.ts";
import type { HeroEvent } from "../rules/rpg/campaign/events.ts";
import { HeroTurn, type TurnHost } from "../rules/rpg/campaign/hero-context.ts";
import type { BattleEvent } from "../rules/rpg/combat/battle.ts";
import { Adventurer } from "../rules/world/adventurer.ts";
import { sequelOf } from "../rules/world/deeds.ts";
import type { Refusal, WorldEvent } from "../rules/world/events.ts";
import { messageCalled, messageFor } from "../rules/world/messages.ts";
import { type Outcome, runWatching, type Stage } from "../rules/world/perform.ts";
import type { Errand } from "../rules/world/world.ts";
import { caveOf, type Game } from "./game.ts";
import type { State, Status } from "./state.ts";

export type GameEvent = WorldEvent | CaveEvent | HeroEvent | BattleEvent;

/** One step being played. The rule sets work on it, and through it on each other. */
export class Turn implements Stage, TurnHost {
  readonly adventurer: Adventurer;
  readonly rpg: HeroTurn | undefined;
  readonly events: GameEvent[] = [];
  delve: Delve | undefined;
  status: Status;
  before: State["before"];
  /** The positions that varying text has moved to. */
  private printed: [string, number][] = [];
  private readonly drawn: [string, Dice][] = [];

  constructor(
    readonly game: Game,
    readonly from: State,
    readonly isPassing?: boolean,
    readonly isTrial?: boolean,
  ) {
    this.adventurer = new Adventurer(game.world, from.world);
    this.rpg = game.campaign && from.hero && new HeroTurn(game.campaign, this, from.hero, from.battle);
    this.delve = from.delve;
    this.status = from.status;
    this.before = from.before;
  }

  tell(event: GameEvent): void {
    this.events.push(this.game.world.messages ? this.reworded(event as WorldEvent) : event);
  }

  print(text: Text | undefined): string {
    const { adventurer } = this;
    return render(text, adventurer, (sequence) => {
      const was = Number(adventurer.read(sequence.key));
      const position = nextPosition(sequence, was, this.from.seed);
      if (position !== was) {
        adventurer.write(sequence.key, position);
        this.printed.push([sequence.key, position]);
      }
      return position;
    });
  }

  refuse(refusal: Refusal | Text): void {
    this.printed = [];
    this.tell(Array.isArray(refusal) ? { type: "said", text: this.print(refusal), refusal: true } : refusal);
  }

  /** The state after a refusal, in which nothing has changed but the refusal's own varying text. */
  takenBack(): State {
    if (this.printed.length === 0) return this.from;
    const adventurer = new Adventurer(this.game.world, this.from.world);
    for (const [key, position] of this.printed) adventurer.write(key, position);
    return { ...this.from, world: adventurer.state };
  }

  dice(name: string): Dice {
    const { streams, seed } = this.from;
    let dice = valueIn(this.drawn, name);
    if (dice === undefined) {
      dice = new Dice(valueIn(streams, name) ?? streamOf(seed, name));
      this.drawn.push([name, dice]);
    }
    return dice;
  }

  send(errand: Errand): void {
    if (errand.type !== "delve") {
      runErrand(this.rpg as HeroTurn, errand as CampaignErrand);
      return;
    }
    const cave = caveOf(this.game, (errand as DelveErrand).cave);
    this.delve = beginDelve(cave, cave.settings, this.dice("dungeon"), errand.id);
    this.tell({ type: "cave", what: "entered", cave: cave.id });
    this.tell({ type: "said", text: this.print(cave.intro) });
  }

  succeed(errand: string): void {
    this.conclude(runWatching(this, sequelOf(this.adventurer.atlas, errand)));
  }

  mark(moment: "fight" | "death"): void {
    const { world, hero, battle } = this.from;
    if (moment === "death") this.status = "lost";
    // In a run of fights with no pause between them, the place to try again from is before the first.
    else if (hero && !battle && this.game.campaign?.defeat === undefined) this.before = { world, hero };
  }

  conclude(outcome: Outcome): void {
    if (outcome === "won" || outcome === "lost") this.status = outcome;
  }

  /** The state after the step, which is the one before it if nothing has changed. */
  finish(tookTurn: boolean): State {
    const { from, adventurer, rpg, delve, status, drawn } = this;
    const { hero, battle } = rpg ?? {};
    const world = adventurer.state;
    const isSame =
      world === from.world &&
      hero === from.hero &&
      battle === from.battle &&
      delve === from.delve &&
      status === from.status;
    if (isSame && !tookTurn && drawn.length === 0) return from;
    let { streams } = from;
    for (const [name, dice] of drawn) streams = withValue(streams, name, dice.stream);
    const before = battle || status === "lost" ? this.before : undefined;
    return { seed: from.seed, turn: from.turn + Number(tookTurn), status, streams, world, delve, hero, battle, before };
  }

  private reworded(event: WorldEvent): WorldEvent {
    const { atlas } = this.adventurer;
    const [name = "", ...things] = messageFor(event) ?? [];
    const names = things.map((id = "") => atlas.things.get(id)?.name ?? "");
    const text =
      messageCalled(atlas.world, name, names) ??
      (event.type === "idled" && messageCalled(atlas.world, "nothing", names));
    const wording = text && this.print(text);
    return wording ? { ...event, wording } : event;
  }
}
