import { and, not, or } from "../../../core/expression.ts";
import { cases, otherwise, refuse, tell, when } from "../effects.ts";
import { is } from "../facts.ts";
import type { Behaviour } from "./attempt.ts";

export const look: Behaviour = () => [{ kind: "show", sight: "room" }];
export const inventory: Behaviour = () => [{ kind: "show", sight: "inventory" }];
export const examine: Behaviour = (_, thing) => [{ kind: "show", sight: "thing", thing }];
export const read: Behaviour = ({ instead }, thing) => instead({ verb: "examine", things: [thing] });

/** What any verb does when it has neither a rule nor a behaviour of its own. */
export const idle: Behaviour = ({ action }) => [tell({ type: "idled", action })];

export const search: Behaviour = (attempt, thing, other) => {
  const { preposition = "in" } = attempt.action;
  if (preposition !== "in" && preposition !== "on") return idle(attempt, thing, other);
  const shut = and(is(thing, "container"), not(is(thing, "open")));
  return [
    cases(
      when(shut, ...attempt.instead({ verb: "open", things: [thing] })),
      when(or(is(thing, "container"), is(thing, "surface")), { kind: "show", sight: "contents", thing }),
      otherwise(...attempt.instead({ verb: "examine", things: [thing] })),
    ),
  ];
};

export const talk: Behaviour = (_, thing) => [
  cases(
    when(not(is(thing, "character")), refuse("not a character", thing)),
    otherwise({ kind: "show", sight: "topics", thing }),
  ),
];

/** `ask`, `give` and `show`, when the author has written no answer. */
export const address: Behaviour = (attempt, thing, other) => {
  const listener = attempt.action.verb === "ask" ? thing : other;
  return [
    cases(
      when(not(is(listener, "character")), refuse("not a character", listener)),
      otherwise(...idle(attempt, thing, other)),
    ),
  ];
};
