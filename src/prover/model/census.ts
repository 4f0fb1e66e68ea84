import { entry } from "../../core/collections.ts";
import { apply, type Expression, type Value } from "../../core/expression.ts";
import type { Atlas } from "../../rules/world/atlas.ts";
import type { Effect } from "../../rules/world/effects.ts";
import { traitFact } from "../../rules/world/facts.ts";
import type { Cast } from "../../rules/world/verbs/verb.ts";
import type { Errand } from "../../rules/world/world.ts";

/** Which facts can change, and where each thing can be put. It errs only towards too much. */
export class Census {
  /** Each fact that some effect sets, with the expressions that it is set to. */
  readonly writes = new Map<string, Set<Expression>>();
  /** The places that each thing can be put in, besides its first. */
  readonly places = new Map<string, Set<string>>();
  /** Every comparison of numbers that play can come to. */
  readonly comparisons = new Set<Expression>();
  /** Goes up whenever it learns that a trait can change, after which earlier effects must be read again. */
  version = 0;
  private readonly flipped = new Set<string>();

  constructor(
    private readonly atlas: Atlas,
    private readonly begin: (errand: Errand) => Effect[],
  ) {}

  /** Everything that an action could name. */
  cast(): Cast {
    const { atlas } = this;
    const things = [...atlas.things.keys()];
    const mayBe = (fact: string, value: boolean): boolean =>
      this.flipped.has(fact) || (atlas.start.get(fact) ?? false) === value;
    return {
      atlas,
      things,
      rooms: atlas.roomIds,
      may: (thing, trait) => mayBe(traitFact(thing, trait), true),
      portable: things.filter((thing) => mayBe(traitFact(thing, "fixed"), false)),
      mostPairs: Number.POSITIVE_INFINITY,
    };
  }

  /** Whether a fact is a thing's trait that never changes. */
  isConstant(fact: string): boolean {
    return this.isTrait(fact) && !this.flipped.has(fact);
  }

  /** Takes note of some effects, and says whether they can run to their end. */
  read(effects: Effect[]): boolean {
    return effects.every((effect) => this.readOne(effect));
  }

  private readOne(effect: Effect): boolean {
    switch (effect.kind) {
      case "cases": {
        let goesOn = false;
        for (const { when, run } of effect.cases) {
          const truth = this.valueOf(when);
          if (truth !== false && this.read(run)) goesOn = true;
          if (truth === true) return goesOn;
        }
        return true;
      }
      case "chance":
        for (const { when, run } of effect.cases) if (this.valueOf(when) !== false) this.read(run);
        return true;
      case "errand":
        return this.read(this.begin(effect.errand));
      case "set":
        this.write(effect.fact, effect.to);
        return true;
      case "range":
        this.write(effect.fact, effect.least);
        this.write(effect.fact, effect.most);
        return true;
      case "place":
        entry(this.places, effect.thing, () => new Set()).add(effect.place);
        return true;
      default:
        return effect.kind !== "refuse" && effect.kind !== "stop" && effect.kind !== "end";
    }
  }

  private write(fact: string, to: Expression): void {
    const value = this.valueOf(to);
    entry(this.writes, fact, () => new Set()).add(to);
    if (!this.isConstant(fact) || value === (this.atlas.start.get(fact) ?? false)) return;
    this.flipped.add(fact);
    this.version++;
  }

  private isTrait(fact: string): boolean {
    const dot = fact.lastIndexOf(".");
    return dot > 0 && !fact.endsWith(".place") && this.atlas.things.has(fact.slice(0, dot));
  }

  /** Undefined unless the expression always comes to the same. */
  valueOf(expression: Expression): Value | undefined {
    switch (expression.op) {
      case "value":
        return expression.value;
      case "fact":
        return this.isConstant(expression.fact) ? (this.atlas.start.get(expression.fact) ?? false) : undefined;
      case "ask":
        return undefined;
      case "not": {
        const inner = this.valueOf(expression.of);
        return inner === undefined ? inner : !inner;
      }
      case "apply": {
        const [left, right] = [this.valueOf(expression.left), this.valueOf(expression.right)];
        if (/[=<>]/.test(expression.operator)) this.comparisons.add(expression);
        return left === undefined || right === undefined ? undefined : apply(expression.operator, left, right);
      }
      default: {
        const decisive = expression.op === "or";
        const parts = expression.of.map((part) => this.valueOf(part));
        if (parts.includes(decisive)) return decisive;
        return parts.includes(undefined) ? undefined : !decisive;
      }
    }
  }
}
