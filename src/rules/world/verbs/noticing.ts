import { and, not, or } from "../../../core/expression.ts";
import { cases, otherwise, refuse, tell, when } from "../effects.ts";
import { is } from "../facts.ts";
import type { Behaviour } from "./attempt.ts";
import type { Verb } from "./verb.ts";
import { changesNothing } from "./verb.ts";

const look: Behaviour = () => [{ kind: "show", sight: "room" }];
const inventory: Behaviour = () => [{ kind: "show", sight: "inventory" }];
const examine: Behaviour = (_, thing) => [{ kind: "show", sight: "thing", thing }];
const read: Behaviour = ({ instead }, thing) => instead({ verb: "examine", things: [thing] });

/** What any verb does when it has neither a rule nor a behaviour of its own. */
export const idle: Behaviour = ({ action }) => [tell({ type: "idled", action })];

const search: Behaviour = (attempt, thing, other) => {
  const { preposition = "in" } = attempt.action;
  if (preposition !== "in" && preposition !== "on") return idle(attempt, thing, other);
  const { atlas } = attempt;
  const { description, picture } = atlas.thing(thing);
  const patterns = atlas.rulesAbout(["examine"], [thing]).flatMap(([, rule]) => rule.patterns);
  const isDescribed = description || picture || patterns.some(({ verb }) => verb === "examine");
  const shut = and(is(thing, "container"), not(is(thing, "open")));
  return [
    cases(
      when(shut, ...attempt.instead({ verb: "open", things: [thing] })),
      when(or(is(thing, "container"), is(thing, "surface")), { kind: "show", sight: "contents", thing }),
      otherwise(...(isDescribed ? attempt.instead({ verb: "examine", things: [thing] }) : idle(attempt, thing, other))),
    ),
  ];
};

const talk: Behaviour = (_, thing) => [
  cases(
    when(not(is(thing, "character")), refuse("not a character", thing)),
    otherwise({ kind: "show", sight: "topics", thing }),
  ),
];

/** `ask`, `give` and `show`, when the author has written no answer. */
const address: Behaviour = (attempt, thing, other) => {
  const listener = attempt.action.verb === "ask" ? thing : other;
  return [
    cases(
      when(not(is(listener, "character")), refuse("not a character", listener)),
      otherwise(...idle(attempt, thing, other)),
    ),
  ];
};

const showing = (behaviour: Behaviour): Pick<Verb, "behaviour" | "targets"> => ({ behaviour, targets: changesNothing });

export const NOTICING: Record<string, Verb> = {
  look: {
    words: "look, l, look around, look round, peer, peek, gaze, glance, where am i",
    needs: 0,
    isFree: true,
    ...showing(look),
  },
  inventory: {
    words: "inventory, i, inv, take inventory, i wide, i tall, what am i carrying",
    needs: 0,
    isFree: true,
    ...showing(inventory),
  },
  introspect: { words: "who am i", needs: 0, isFree: true, ...showing(() => [{ kind: "show", sight: "self" }]) },
  examine: {
    words:
      "examine, x, look at, l at, inspect, check, study, describe, watch, view, observe, what is, whats, what are, who is, whos",
    needs: 1,
    ...showing(examine),
  },
  search: {
    words: "search, rummage, reach, sift",
    needs: 1,
    isSynonym: true,
    ...showing(search),
    nothing: () => "You find nothing of interest.",
  },
  read: {
    words: "read, consult, peruse, skim, browse, leaf through, flip through",
    needs: 1,
    isSynonym: true,
    ...showing(read),
    appliesTo: (_, { word }) => word === undefined,
    nothing: (t) => `You find nothing about that in ${t.the}.`,
  },
  talk: {
    words: "talk to, talk, speak to, speak, talk with, speak with, greet, hello, hi, chat to, chat with, topics",
    needs: 1,
    joins: "about",
    ...showing(talk),
  },
  ask: {
    words: "ask, tell, question",
    needs: 1,
    joins: "about",
    takesAnother: true,
    ...showing(address),
    nothing: (t) => `${t.The} ${t.has} nothing to say about that.`,
  },
  give: {
    words: "give, offer, hand",
    needs: 2,
    joins: "to",
    ...showing(address),
    nothing: (t, to) => `${to.The} ${to.has} no use for ${t.the}.`,
  },
  show: {
    words: "show, present, display, hold out",
    needs: 2,
    joins: "to",
    ...showing(address),
    nothing: (t, to) => `${to.The} ${to.has} nothing to say about ${t.the}.`,
  },
};
