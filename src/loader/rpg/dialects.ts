import { and, type Expression, fact, not, value } from "../../core/expression.ts";
import { didYouMean } from "../../core/spelling.ts";
import { clearedFact } from "../../rules/caves/cave.ts";
import {
  atLeast,
  countFact,
  doneFact,
  foundFact,
  GOLD,
  HERO_NAME,
  killsFact,
  LEVEL,
  takenFact,
} from "../../rules/rpg/campaign/tallies.ts";
import type { Dialect, Typed } from "../expressions.ts";
import type { Written } from "../positions.ts";
import type { Register } from "../register.ts";

const flag = (expression: Expression): Typed => ({ expression, type: "flag" });
const number = (expression: Expression): Typed => ({ expression, type: "number" });

export const choiceDone = (id: string): string => doneFact(`choice/${id}`);

export function isDone(register: Register, written: Written<unknown>, id: string): Expression {
  return fact(register.kindOf(id) === "quest" ? doneFact(id) : choiceDone(register.referApart(written, "choice", id)));
}

export function isCleared(register: Register, written: Written<unknown>, id: string): Expression {
  const place = register.refer(written, ["room", "cave"], [], id) ?? "";
  if (register.kindOf(place) === "cave") return fact(clearedFact(place));
  const stages = register.stages.get(place) ?? [];
  if (place !== "" && stages.length === 0)
    register.fault(written, `"${place}" has no choice with "once", so there is nothing to clear.`, id);
  return and(...stages.map((stage) => fact(choiceDone(stage))));
}

/** What the world's conditions can ask about caves, and about a hero's progress. */
export function storyDialect(register: Register): Dialect {
  return {
    name(name) {
      if (!register.isRpg) return undefined;
      register.namesHero ||= name === "hero";
      if (name === "hero") return { expression: fact(HERO_NAME), type: "text" };
      return name === "level" || name === "gold" ? number(fact(name === "gold" ? GOLD : LEVEL)) : undefined;
    },
    call(name, id, written) {
      const refer = (...kinds: string[]): string => register.refer(written, kinds, [], id) ?? "";
      if (name === "cleared") return flag(isCleared(register, written, id));
      if (name === "done") return flag(isDone(register, written, id));
      if (!register.isRpg) return undefined;
      switch (name) {
        case "has":
          return register.kindOf(id) === "item" ? flag(atLeast(countFact(id), 1)) : undefined;
        case "count":
          return register.glossary.things.has(id) || register.glossary.groups.has(id)
            ? undefined
            : number(fact(countFact(refer("item"))));
        case "kills":
          return number(fact(killsFact(refer("enemy", "family"))));
        case "defeated":
          return flag(atLeast(killsFact(refer("enemy", "family")), 1));
        case "active":
          return flag(and(fact(takenFact(refer("quest"))), not(fact(doneFact(id)))));
        case "found":
          return flag(fact(foundFact(register.referApart(written, "location", id))));
        default:
          return undefined;
      }
    },
  };
}

const OF_A_FIGHTER = ["level", "hp", "max_hp", "mp", "max_mp", "round", "friends", "foes"];

/** What a formula may speak of: only a level, or stats too, or all of a fighter, or also the amount of a blow. */
export type Reach = "level" | "stats" | "fighter" | "blow";

export function formulaDialect(register: Register, reach: Reach): Dialect {
  const asking = (question: string, ...about: string[]): Expression => ({ op: "ask", question, about });
  const split = (name: string): [string, string] =>
    name.startsWith("target.") ? ["target", name.slice("target.".length)] : ["self", name];
  const stats = reach === "level" ? [] : register.apart("stat").idsOf("stat");
  const others = reach === "level" || reach === "stats" ? ["level"] : OF_A_FIGHTER;
  const broken = (written: Written<unknown>, message: string, word: string): Typed => {
    register.fault(written, message, word);
    return { expression: value(0) };
  };
  return {
    name(name, written) {
      const [, count = "", sides] = /^(\d{0,2})d(\d{1,4})$/.exec(name) ?? [];
      // A maximum that was rolled afresh each time would never hold still.
      if (sides && reach === "stats") return broken(written, "Dice cannot be used here.", name);
      if (sides && Number(sides) > 0) return number(asking("dice", count || "1", sides));
      const [who, what] = split(name);
      if (name === "amount" && reach === "blow") return number(fact(name));
      if (stats.includes(what)) return number(asking("stat", who, what));
      if (others.includes(what)) return number(asking(what, who));
      const usable = [...stats, ...others];
      return broken(
        written,
        `A formula here cannot use "${what}".${didYouMean(what, usable) || ` It can use ${usable.join(", ")}.`}`,
        what,
      );
    },
    call(name, id, written) {
      const [who, what] = split(name);
      if (reach !== "level" && (what === "affected" || what === "wields")) {
        return flag(asking(what, who, register.referApart(written, what === "wields" ? "gear type" : "effect", id)));
      }
      return broken(
        written,
        `A formula here cannot ask "${what}".${didYouMean(what, ["affected", "wields", "min", "max"])}`,
        what,
      );
    },
  };
}
