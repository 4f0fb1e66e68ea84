import { type Expression, not, type Value } from "../../core/expression.ts";
import type { Atlas } from "./atlas.ts";
import { sequelOf } from "./deeds.ts";
import { type Effect, only, refuse, STOP } from "./effects.ts";
import type { Action, Errand, Origin, Variable } from "./world.ts";

/** Something that a player can do outside the world's own verbs, such as winning a fight or buying a bun. */
export interface OutlinedMove {
  /** What the rule set calls it. `assist/bots/actor` turns it into real commands. */
  action: Action & { rules: string };
  effects: Effect[];
  origin?: Origin;
}

/**
 * What another rule set may lead to, and what it must allow, in the world's own effects. The prover reads this in place of
 * the rule set. Every real outcome must be an outcome here, and every outcome here that is not `unsure` must be real.
 */
export interface Outline<State> {
  /** Facts that only the outline has. */
  variables: Variable[];
  /** Rewrites a sum or a comparison that reads a fact which is worked out from the outline's own. */
  rewrite?(expression: Expression): Expression;
  /** While this fails, the player cannot act in the world. */
  isInWorld: Expression;
  /** Runs before each turn of the world. */
  beforeTurn?: Effect[];
  /** What sending the player on an errand does at once. Undefined if it is not this rule set's. */
  begin(errand: Errand): Effect[] | undefined;
  moves: OutlinedMove[];
  /** One of its own facts in a real state. Undefined if it is not one of them. */
  read(state: State, fact: string): Value | undefined;
  /** What a verdict takes for granted, as sentences. */
  assumes: string[];
}

/** What a fact that names an errand or a shop holds while there is none. */
export const NOTHING = "(none)";
export const UNSURE: Effect = { kind: "unsure" };
export const requiring = (condition: Expression): Effect => only(not(condition), refuse("not on offer"));

/** It is too late for a sequel to take a turn back, so a refusal in it only stops it. */
function stopping(effect: Effect): Effect {
  if (effect.kind !== "cases" && effect.kind !== "chance") return effect.kind === "refuse" ? STOP : effect;
  return { ...effect, cases: effect.cases.map((each) => ({ ...each, run: each.run.map(stopping) })) } as Effect;
}

export const sequelEffects = (atlas: Atlas, errand: string): Effect[] => sequelOf(atlas, errand).map(stopping);
