import { derived } from "../../core/collections.ts";
import { ALWAYS, type Expression, type Value, value } from "../../core/expression.ts";
import type { Text } from "../../core/text.ts";
import type { Refusal, WorldEvent } from "./events.ts";
import type { Errand, Origin } from "./world.ts";

/**
 * The steps that every action comes down to. The engine runs them on one state, and the prover on all
 * states at once, so an action has just one meaning.
 */
export type Effect =
  /** Runs the first case that holds. */
  | { kind: "cases"; cases: Case[] }
  /** Runs one of the cases that hold, at random. */
  | { kind: "chance"; cases: (Case & { weight: number })[] }
  | { kind: "errand"; errand: Errand }
  | { kind: "set"; fact: string; to: Expression }
  | { kind: "place"; thing: string; place: string }
  | { kind: "walk"; room: string }
  /** Takes back the whole turn. */
  | { kind: "refuse"; refusal: Refusal | Text }
  /** Skips the rest of the action, which still counts as a turn. */
  | { kind: "stop" }
  | { kind: "end"; status: "won" | "lost"; text: Text; origin: Origin }
  // These two are only in outlines, where they stand for what the prover cannot know.
  /** What follows may be impossible. A dead end must allow for it, and a proof must do without it. */
  | { kind: "unsure" }
  /** The counter becomes some number in this range, and nobody can say which. */
  | { kind: "range"; fact: string; least: Expression; most: Expression }
  // The rest only report.
  | { kind: "say"; text: Text }
  | { kind: "tell"; event: WorldEvent }
  | { kind: "show"; sight: "room" | "inventory" | "self" }
  | { kind: "show"; sight: "thing" | "contents" | "topics"; thing: string }
  /** A character is about to walk to a room, which the player may see. */
  | { kind: "show"; sight: "stroll"; thing: string; room: string; isFollowing?: boolean }
  /** Marks that an exit, or the rule with this index, has taken effect. */
  | { kind: "trace"; origin: Origin; rule?: number };

export interface Case {
  when: Expression;
  run: Effect[];
}

export const cases = (...cases: Case[]): Effect => ({ kind: "cases", cases });
export const when = (when: Expression, ...run: Effect[]): Case => ({ when, run });
export const otherwise = (...run: Effect[]): Case => ({ when: ALWAYS, run });
export const only = (condition: Expression, ...run: Effect[]): Effect => cases(when(condition, ...run));
export const oneOf = (...options: Effect[][]): Effect => ({
  kind: "chance",
  cases: options.map((run) => ({ weight: 1, ...otherwise(...run) })),
});
export const set = (fact: string, to: Value): Effect => ({ kind: "set", fact, to: value(to) });
export const place = (thing: string, place: string): Effect => ({ kind: "place", thing, place });
export const tell = (event: WorldEvent): Effect => ({ kind: "tell", event });
export const STOP: Effect = { kind: "stop" };

export const refuse = (reason: Refusal["reason"], thing?: string, other?: string): Effect => ({
  kind: "refuse",
  refusal: { type: "refused", reason, thing, other },
});

/** Some effects as far as the last that may refuse, which is enough to tell whether they do. */
export const upToRefusal: (effects: Effect[]) => Effect[] = derived((effects: Effect[]) => {
  const at = effects.findLastIndex(
    (effect) => effect.kind === "refuse" || ("cases" in effect && effect.cases.some(({ run }) => upToRefusal(run)[0])),
  );
  const last = effects[at];
  return last?.kind === "cases"
    ? [...effects.slice(0, at), { ...last, cases: last.cases.map((each) => ({ ...each, run: upToRefusal(each.run) })) }]
    : effects.slice(0, at + 1);
});
