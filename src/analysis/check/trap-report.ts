import type { Game } from "../../engine/game.ts";
import { step } from "../../engine/step.ts";
import { adventurerIn } from "../../engine/view.ts";
import { type Action, isChoice, type Origin, type Rule } from "../../rules/world/world.ts";
import { ifAffordable } from "../budget.ts";
import { valuationOf } from "../model/abstraction.ts";
import { hasEffects } from "../model/census.ts";
import { actionsOf, type Move } from "../model/model.ts";
import type { Trap } from "../proof/trap.ts";
import type { Prover } from "../proof/verdict.ts";
import type { Position } from "../search/machine.ts";
import { positionsAlong } from "../search/route.ts";
import type { Report } from "./check.ts";
import { explainTrap } from "./dead-end.ts";
import { commandsOf, type Play, reenacted } from "./reenactment.ts";
import { type Replay, replayed, SEED } from "./replay.ts";
import { finding, startOf } from "./wording.ts";

const OUTLINE =
  "No bot could play into this dead end, so its steps are an outline, without the fights or the shopping.";

/** A trap as commands that have been typed into the real game, with what it loses. */
export function reportTrap(game: Game, prover: Prover, { moves, isShortest }: Trap): Partial<Report> {
  const { model, start, budget } = prover.machine;
  const last = moves.at(-1) as Move;
  const fall = positionsAlong(prover.machine, start, moves).slice(-2);
  const status = fall[1] === "lost" ? "lost" : "playing";
  const told = (trap: string[], cause: Origin, positions: Position[]): Pick<Report, "trap" | "reasons"> => ({
    trap,
    reasons: ifAffordable(() => explainTrap(prover, positions, trap.at(-1) as string, cause)) ?? [],
  });
  if (game.campaign === undefined) {
    const replay = replayed(game, { seed: SEED }, actionsOf(moves), status);
    const report = told(replay.commands, causeOf(game, replay, last.action as Action), fall);
    return { ...report, trapIsShortest: isShortest && game.caves.length === 0 };
  }

  const cause = last.traces.at(-1)?.origin ?? startOf(game);
  const play = ifAffordable(() => reenacted(game, SEED, model, moves, budget));
  budget.extend(2);
  if (play) {
    const { commands } = replayed(game, { seed: SEED }, commandsOf(play), status, false);
    const real = [play.before as Play, play].map(({ state }) => valuationOf(game, model, state));
    return { ...told(commands, cause, status === "lost" ? fall : real), trapIsShortest: false };
  }
  const labelOf = (action: Action): string =>
    (isChoice(action) && model.game.world.rules.find(({ patterns }) => patterns[0]?.verb === action.verb)?.label) ||
    [action.direction ?? action.verb, ...action.things].join(" ");
  const { trap, reasons } = told(actionsOf(moves).map(labelOf), cause, fall);
  return { trap, trapIsShortest: false, reasons: [...reasons, finding(cause, OUTLINE)] };
}

/** Where an action's consequences are written: the last rule with effects that it sets off, or its exit, or its thing. */
function causeOf(game: Game, { before }: Replay, action: Action): Origin {
  const { atlas, room } = adventurerIn(game, before);
  const traces = step(game, before, action).events.filter((event) => event.type === "traced");
  const rules = traces.flatMap(({ rule }): Rule[] | Rule => game.world.rules[rule ?? -1] ?? []).filter(hasEffects);
  const own = rules.findLast(({ patterns }) => patterns.every(({ verb }) => verb !== "any"));
  const exit = traces.find(({ rule }) => rule === undefined);
  const [thing] = action.things;
  return (own ?? exit ?? rules.at(-1) ?? (thing ? atlas.thing(thing) : atlas.room(room))).origin;
}
