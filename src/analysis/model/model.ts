import { derived } from "../../core/collections.ts";
import type { Game } from "../../engine/game.ts";
import { takesTurn } from "../../rules/world/actions/standard.ts";
import { atlasOf } from "../../rules/world/atlas.ts";
import { ROOM } from "../../rules/world/facts.ts";
import { endOfTurn, scriptOf } from "../../rules/world/script.ts";
import type { Action, Rule } from "../../rules/world/world.ts";
import { type Budget, Exhausted } from "../budget.ts";
import { FALSE, type Formula } from "../logic/formula.ts";
import { actionsByRoom } from "./actions.ts";
import { Census, hasEffects } from "./census.ts";
import { Conditions } from "./conditions.ts";
import { fetching, type Whereabouts } from "./fetching.ts";
import { type Path, Paths, type Trace } from "./paths.ts";
import { STAGE, Variables } from "./variables.ts";

/** One way that one action, or one end-of-turn rule, can go. */
export interface Move {
  guard: Formula;
  sets: ReadonlyMap<number, number>;
  ends?: "won" | "lost";
  /** 0 for the player's action. Otherwise, which end-of-turn rule this is. */
  stage: number;
  /** The number of the room where the player acts. */
  room?: number;
  action?: Action;
  traces: Trace[];
  /** It may be made, but a player cannot count on being able to. */
  isUnsure?: true;
  /** By stage, which of the outcomes that chance allows is to follow this move. The first, if none is given. */
  luck?: number[];
  /** For a move that ends the game: where, if it moved the player first. */
  lastRoom?: string;
}

/** A game as finite variables and guarded moves, read from the engine's own scripts. */
export interface Model {
  game: Game;
  census: Census;
  variables: Variables;
  /** Translates conditions about the start of a turn. */
  conditions: Conditions;
  moves: Move[];
  /** For each rule, the conditions under which it is reached. Complete only if the model is thorough. */
  firings: Map<number, Formula[]>;
}

/** Beyond this many formulas, the heap would soon be full. */
const MOST_FORMULAS = 3_000_000;

export interface Scope {
  /** Also follows the rules that only speak. */
  isThorough?: boolean;
  /** Where things have been left. With this, the model has only enough moves to find most wins, and proves nothing. */
  left?: Whereabouts;
}

export function modelOf(game: Game, budget: Budget, { isThorough = false, left }: Scope = {}): Model {
  const atlas = atlasOf(game.world);
  const census = new Census(atlas);
  const eachTurn = endOfTurn(atlas);
  const variables = new Variables(census, eachTurn.length);
  const { logic } = variables;
  const translation = { census, variables, budget };
  const conditions = new Conditions(translation);
  const paths = new Paths(translation, isThorough);
  const moves: Move[] = [];

  const add = (path: Path, move: Pick<Move, "stage" | "room" | "action">, nextStage: number): void => {
    const ends = path.outcome === "stopped" ? undefined : path.outcome;
    if (!ends && path.writes.size === 0 && nextStage === move.stage) return;
    const guard = logic.simplified(path.guard);
    if (guard === FALSE) return;
    const sets = new Map(ends ? [] : [...path.writes].flatMap(([fact, value]) => variables.numbered(fact, value)));
    if (!ends && nextStage !== move.stage) sets.set(STAGE, nextStage);
    moves.push({
      ...move,
      guard,
      sets,
      ends,
      traces: path.traces,
      lastRoom: ends && (path.writes.get(ROOM) as string | undefined),
    });
    if (logic.size > MOST_FORMULAS) throw new Exhausted("memory");
  };
  const from = (guard: Formula, known: Conditions): Path => ({
    guard,
    conditions: known,
    writes: new Map(),
    traces: [],
  });

  // A rule that only speaks matters only by accepting an action, after which other rules run. A refusal does not even do that.
  const followedUp = new Set(
    game.world.rules
      .filter((rule) => rule.timing === "after" && hasEffects(rule))
      .flatMap(({ patterns }) => patterns.map(({ verb }) => verb)),
  );
  const leadsOn = ({ deeds, patterns }: Rule): boolean =>
    deeds[0]?.kind !== "refuse" && (eachTurn.length > 0 || patterns.some(({ verb }) => followedUp.has(verb)));
  const rules = game.world.rules.filter((rule) => hasEffects(rule) || (isThorough && !rule.shorthand) || leadsOn(rule));
  for (const [id, actions] of actionsByRoom(game, census, rules, left && fetching(census, left))) {
    const room = variables.of(ROOM).numbers.get(id);
    const start = from(logic.and(variables.is(ROOM, id), logic.equals(STAGE, 0)), conditions.knowing(ROOM, id));
    for (const action of actions) {
      const nextStage = takesTurn(action) ? Math.min(1, eachTurn.length) : 0;
      for (const path of paths.run(scriptOf(atlas, id, action).action, start))
        add(path, { stage: 0, room, action }, nextStage);
    }
  }
  for (const [i, rule] of eachTurn.entries()) {
    const stage = i + 1;
    for (const path of paths.run([rule], from(logic.equals(STAGE, stage), conditions)))
      add(path, { stage }, (stage + 1) % (eachTurn.length + 1));
  }
  return { game, census, variables, conditions, moves, firings: paths.firings };
}

const spelled = derived((sets: Move["sets"]) => [...sets].sort(([a], [b]) => a - b).join(" "));

/** The same for moves that do the same. */
export const effectOf = ({ sets, ends }: Pick<Move, "sets" | "ends">): string => ends ?? spelled(sets);

const UNDOING = new Set(["drop", "put", "close", "lock", "switch_off", "remove"]);

/** A move that gives something up and sets off no rule. Few wins need one. */
export const isUndoing = ({ action, traces }: Move): boolean => traces.length === 0 && UNDOING.has(action?.verb ?? "");

export const actionsOf = (moves: Move[]): Action[] => moves.flatMap(({ action }) => action ?? []);
