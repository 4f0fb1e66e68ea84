import type { Expression } from "../../core/expression.ts";
import { fact, not, operation, or, value } from "../../core/expression.ts";
import { didYouMean } from "../../core/spelling.ts";
import { listed, withArticle } from "../../core/words.ts";
import { ask, at, equals, inside, is, placed, timerFact, visitedFact } from "../../rules/world/facts.ts";
import { ANY } from "../../rules/world/script.ts";
import type { Thing } from "../../rules/world/world.ts";
import { HERE, IT, NOWHERE, PLAYER, SEVERAL, TRAITS } from "../../rules/world/world.ts";
import type { Typed } from "../expressions.ts";
import type { Written } from "../positions.ts";
import type { Register } from "../register.ts";
import type { Syntax } from "../syntax.ts";
import { wordOf } from "../syntax.ts";
import type { Glossary } from "./glossary.ts";
import { turnsSoFar } from "./upkeep.ts";

/** What each question takes. */
export const ARGUMENTS = new Map(
  Object.entries({
    at: ["room"],
    has: ["thing"],
    here: ["thing"],
    visited: ["room"],
    inside: ["thing"],
    in_dark: [],
    turns: [],
    running: ["timer"],
    left: ["timer"],
    count: ["thing", "place"],
  }),
);
const OPPOSITES = new Map(Object.entries({ closed: "open", shut: "open", off: "on", unlocked: "locked" }));
const LONGEST_PERIOD = 1000;

const anyOf = (parts: Expression[]): Expression => (parts.length === 1 ? (parts[0] as Expression) : or(...parts));

/** Compiles what one condition asks of the world. An id that stands for several things or rooms means any one of them. */
export class Questions {
  private readonly glossary: Glossary;

  constructor(
    private readonly register: Register,
    private readonly written: Written<unknown>,
    private readonly it: string[],
  ) {
    this.glossary = register.glossary;
  }

  /** Undefined if it is faulty. */
  call(name: string, all: Syntax[]): Typed | undefined {
    const wanted = ARGUMENTS.get(name);
    if (wanted === undefined)
      return this.fault(`There is no question "${name}".${didYouMean(name, ARGUMENTS.keys())}`, name);
    if (all.length !== wanted.length) {
      const takes = wanted.length === 1 ? `one ${wanted[0]}` : listed(wanted.map(withArticle)) || "nothing";
      return this.fault(`"${name}" takes ${takes}${name === "count" ? ", as in count(coin, player)" : ""}.`, name);
    }
    const isNumber = ["turns", "left", "count"].includes(name);
    return { expression: this.answer(name, all as [Syntax, Syntax]), type: isNumber ? "number" : "flag" };
  }

  isIn(thing: Syntax, place: Syntax): Expression {
    if (wordOf(thing) === PLAYER)
      return this.answer(this.glossary.is(wordOf(place) ?? "", "enterable") ? "inside" : "at", [place, place]);
    const places = this.places(place);
    const things = this.things(thing);
    this.register.expand(this.written, things.length * places.length - 1);
    return anyOf(
      things.flatMap((id) => places.filter((each) => this.mayBeIn(id, each)).map((each) => placed(id, each))),
    );
  }

  is(thing: Syntax, what: Syntax): Expression {
    const word = wordOf(what) ?? "";
    const trait = TRAITS.find((each) => each === word);
    if (trait) return anyOf(this.things(thing).map((id) => is(id, trait)));
    if (wordOf(thing) === IT && this.it.length > 0 && this.glossary.groups.has(word)) return this.itIs(what);
    const advice = OPPOSITES.has(word) ? ` Write "is not ${OPPOSITES.get(word)}".` : didYouMean(word, TRAITS);
    return this.fault(`There is no trait "${word}".${advice}`, word) ?? value(false);
  }

  itIs(thing: Syntax): Expression {
    return anyOf(this.things(thing).map((id) => equals(IT, id)));
  }

  /** `turns() % 4` has a counter of its own. Undefined for any other remainder. */
  periodOf(left: Syntax, right: Syntax): Expression | undefined {
    const period = Number(wordOf(right));
    const isTurns = left.type === "CallExpression" && wordOf(left.callee) === "turns" && left.arguments.length === 0;
    return isTurns && Number.isInteger(period) && period > 1 && period <= LONGEST_PERIOD
      ? turnsSoFar(this.register, period)
      : undefined;
  }

  private answer(name: string, [first, second]: [Syntax, Syntax]): Expression {
    const { glossary, register, written } = this;
    switch (name) {
      case "at":
        return anyOf(this.rooms(first).map(at));
      case "visited":
        return anyOf(this.rooms(first).map((room) => fact(glossary.keep({ id: visitedFact(room), start: false }))));
      case "inside":
        return anyOf(this.seats(first).map(inside));
      case "in_dark":
        return not(ask("lit"));
      case "turns":
        return turnsSoFar(register);
      case "running":
      case "left": {
        const timer = register.referApart(written, "timer", this.id(first, "timer"));
        const [operator, limit] =
          name === "left" ? (["min", glossary.timers.get(timer) ?? 0] as const) : ([">", 0] as const);
        return operation(fact(timerFact(timer)), operator, value(limit));
      }
      case "count":
        return this.count(first, second);
      default:
        return anyOf(this.things(first).map((id) => ask(name === "has" ? "has" : "here", id)));
    }
  }

  private count(what: Syntax, where: Syntax): Expression {
    const { glossary } = this;
    const isFurniture = ({ traits, start }: Thing): boolean => traits.includes("scenery") || start === SEVERAL;
    const things =
      wordOf(what) === ANY
        ? [...glossary.things.values()].filter((each) => !isFurniture(each)).map(({ id }) => id)
        : this.things(what);
    const counts = this.places(where).map((place) => {
      this.register.expand(this.written, things.length);
      return ask("count", place, ...things.filter((id) => this.mayBeIn(id, place)));
    });
    const total = (parts: Expression[]): Expression =>
      parts.length < 2
        ? (parts[0] ?? value(0))
        : operation(total(parts.slice(0, parts.length >> 1)), "+", total(parts.slice(parts.length >> 1)));
    return total(counts);
  }

  /** A portion of a liquid is only ever in its own container. */
  private mayBeIn(thing: string, place: string): boolean {
    const { vessel } = this.glossary.things.get(thing) ?? {};
    return vessel === undefined || vessel === place || place === IT;
  }

  private seats(syntax: Syntax): string[] {
    const things = this.things(syntax);
    const unfit = things.find((id) => id !== IT && !this.glossary.is(id, "enterable"));
    if (unfit) this.fault(`The player can never be inside "${unfit}". Give it the trait "enterable".`, wordOf(syntax));
    return things;
  }

  private things(syntax: Syntax): string[] {
    const id = this.id(syntax, "thing");
    return id ? this.glossary.thingsCalled(this.written, this.it, id) : [];
  }

  private rooms(syntax: Syntax): string[] {
    const id = this.id(syntax, "room");
    return id ? this.glossary.roomsCalled(this.written, id) : [];
  }

  private places(syntax: Syntax): string[] {
    const id = this.id(syntax, "room or thing");
    return id ? this.glossary.placesCalled(this.written, [PLAYER, HERE, NOWHERE, ...this.it], id) : [];
  }

  private id(syntax: Syntax, kind: string): string {
    return wordOf(syntax) ?? this.fault(`The id of a ${kind} is needed here.`) ?? "";
  }

  private fault(message: string, word?: string): undefined {
    return this.register.fault(this.written, message, word);
  }
}
