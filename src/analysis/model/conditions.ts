import { entry } from "../../core/collections.ts";
import { apply, type Expression, type Value } from "../../core/expression.ts";
import { placeFact, type Question, ROOM, traitFact } from "../../rules/world/facts.ts";
import { HERE, PLAYER, SEVERAL, type Trait } from "../../rules/world/world.ts";
import type { Budget } from "../budget.ts";
import { FALSE, type Formula, TRUE } from "../logic/formula.ts";
import type { Logic } from "../logic/logic.ts";
import type { Census } from "./census.ts";
import type { Variables } from "./variables.ts";

/** Each value that an expression can have, and when it has it. */
export type Outcomes = Map<Value, Formula>;

export interface Translation {
  census: Census;
  variables: Variables;
  budget: Budget;
}

/**
 * Turns conditions into formulas about the start of a turn, given the facts that are `known` part-way through it.
 * It answers the same questions as `Adventurer`, for every state at once.
 */
export class Conditions {
  private readonly logic: Logic;
  private readonly answers = new Map<string, Formula>();

  constructor(
    private readonly translation: Translation,
    private readonly known: ReadonlyMap<string, Value> = new Map(),
    /** Those that know only the player's room. They work out the answers, and the others fill in what they know. */
    private readonly inRoom = new Map<Value | undefined, Conditions>(),
  ) {
    this.logic = translation.variables.logic;
  }

  knowing(fact: string, value: Value): Conditions {
    return new Conditions(this.translation, new Map(this.known).set(fact, value), this.inRoom);
  }

  formula(condition: Expression): Formula {
    const { logic } = this;
    switch (condition.op) {
      case "value":
        return condition.value ? TRUE : FALSE;
      case "fact":
        return this.equals(condition.fact, true);
      case "ask":
        return this.recalled(condition.question as Question, condition.about[0] ?? "", condition.about[1] ?? "");
      case "not":
        return logic.not(this.formula(condition.of));
      case "and":
      case "or": {
        const parts: Formula[] = [];
        const decisive = condition.op === "and" ? FALSE : TRUE;
        for (const part of condition.of)
          if (parts.push(this.formula(part)) && parts.at(-1) === decisive) return decisive;
        return logic.atLeast(condition.op === "and" ? parts.length : 1, parts);
      }
      case "apply": {
        const { operator, left, right } = condition;
        if (operator === "==" && left.op === "fact" && right.op === "value") return this.equals(left.fact, right.value);
        return this.outcomes(condition).get(true) ?? FALSE;
      }
    }
  }

  outcomes(expression: Expression): Outcomes {
    const { logic, translation } = this;
    if (expression.op === "value") return new Map([[expression.value, TRUE]]);
    if (expression.op === "fact") {
      const known = this.known.get(expression.fact);
      const values = known === undefined ? translation.variables.of(expression.fact).values : [known];
      return new Map(values.map((value) => [value, this.equals(expression.fact, value)]));
    }
    if (expression.op !== "apply") {
      const formula = this.formula(expression);
      return new Map([
        [true, formula],
        [false, logic.not(formula)],
      ]);
    }
    const ways = new Map<Value, Formula[]>();
    const rights = this.outcomes(expression.right);
    for (const [a, whenA] of this.outcomes(expression.left)) {
      translation.budget.spend(20 * rights.size);
      const byResult = new Map<Value, Formula[]>();
      for (const [b, whenB] of rights) entry(byResult, apply(expression.operator, a, b), () => []).push(whenB);
      for (const [result, whens] of byResult) entry(ways, result, () => []).push(logic.and(whenA, logic.any(whens)));
    }
    return new Map([...ways].map(([result, whens]) => [result, logic.any(whens)]));
  }

  /** The hands hold at least this many things. */
  holding(count: number): Formula {
    const { census } = this.translation;
    const carried = census.atlas.world.things.filter(({ id }) => census.placesOf(id).includes(PLAYER));
    const inHand = carried.map(({ id }) => this.logic.and(this.isIn(id, PLAYER), this.logic.not(this.is(id, "worn"))));
    return this.logic.atLeast(count, inHand);
  }

  private equals(fact: string, value: Value): Formula {
    const known = this.known.get(fact);
    return known === undefined ? this.translation.variables.is(fact, value) : known === value ? TRUE : FALSE;
  }

  private is(thing: string, trait: Trait): Formula {
    return this.equals(traitFact(thing, trait), true);
  }

  private recalled(question: Question, thing: string, place: string): Formula {
    const { translation, known } = this;
    const room = known.get(ROOM);
    const general = entry(this.inRoom, room, () => new Conditions(translation, new Map(room ? [[ROOM, room]] : [])));
    let answer = general.ask(question, thing, place);
    for (const [fact, value] of known) answer = this.logic.given(answer, translation.variables.numbered(fact, value));
    return answer;
  }

  private ask(question: Question, thing: string, place: string): Formula {
    return entry(this.answers, `${question} ${thing} ${place}`, () => {
      const { logic } = this;
      const { atlas } = this.translation.census;
      const anywhere = (): Formula => TRUE;
      this.translation.budget.spend(50);
      switch (question) {
        case "has":
          return this.ask("within", thing, PLAYER);
        case "within":
          return this.through(thing, `within ${place}`, (inner) => this.isIn(inner, place), anywhere);
        case "in":
          return place === HERE ? this.inEachRoom((room) => this.isIn(thing, room)) : this.isIn(thing, place);
        case "here":
          return logic.or(
            this.ask("has", thing, ""),
            this.inEachRoom((room) => this.ask("within", thing, room)),
          );
        case "reach": {
          const lit = this.ask("lit", "", "");
          const here = this.inEachRoom((room) => {
            const felt = atlas.doors.has(thing) ? this.isIn(thing, room) : FALSE;
            return logic.or(felt, logic.and(this.exposedIn(thing, room), lit));
          });
          return logic.or(this.exposedIn(thing, PLAYER), here);
        }
        case "lit":
          return this.inEachRoom((room) => this.isLit(room));
        default:
          return atlas.world.carry === undefined ? FALSE : this.holding(atlas.world.carry);
      }
    });
  }

  private inEachRoom(formula: (room: string) => Formula): Formula {
    const known = this.known.get(ROOM) as string | undefined;
    if (known !== undefined) return formula(known);
    const rooms = [...this.translation.census.atlas.rooms.keys()];
    return this.logic.any(rooms.map((room) => this.logic.and(this.equals(ROOM, room), formula(room))));
  }

  private isLit(room: string): Formula {
    const { logic } = this;
    const { census } = this.translation;
    const { dark } = census.atlas.room(room);
    if (dark === undefined) return TRUE;
    const lights = census.atlas.world.things.flatMap(({ id }) => {
      if (!census.may(id, "light")) return [];
      const shines = logic.and(this.is(id, "light"), logic.or(this.is(id, "on"), logic.not(this.is(id, "switchable"))));
      return [logic.and(shines, logic.or(this.exposedIn(id, PLAYER), this.exposedIn(id, room)))];
    });
    return logic.or(logic.not(this.formula(dark)), ...lights);
  }

  private isIn(thing: string, place: string): Formula {
    const shared = this.translation.census.atlas.thing(thing).rooms.includes(place);
    const exactly = this.equals(placeFact(thing), place);
    return shared ? this.logic.or(exactly, this.equals(placeFact(thing), SEVERAL)) : exactly;
  }

  private exposedIn(thing: string, place: string): Formula {
    const { logic } = this;
    const shows = (holder: string): Formula =>
      logic.or(this.is(holder, "surface"), logic.and(this.is(holder, "container"), this.is(holder, "open")));
    return this.through(thing, `exposed ${place}`, (inner) => this.isIn(inner, place), shows);
  }

  /**
   * A chain of holders, each of which `passes`, leads from the thing to one that has `arrived`. No thing is inside
   * itself, so a chain is no longer than the number of things that can hold others.
   */
  private through(
    thing: string,
    name: string,
    arrived: (id: string) => Formula,
    passes: (id: string) => Formula,
  ): Formula {
    const { logic } = this;
    const { census } = this.translation;
    const follow = (inner: string, links: number): Formula =>
      entry(this.answers, `${name} ${inner} ${links}`, () => {
        const chains = (links === 0 ? [] : census.holdersOf(inner)).map((holder) => {
          const link = logic.and(this.equals(placeFact(inner), holder), passes(holder));
          return link === FALSE ? FALSE : logic.and(link, follow(holder, links - 1));
        });
        return logic.or(arrived(inner), ...chains);
      });
    return follow(thing, census.deepestNesting(thing));
  }
}
