import { mapped } from "../../../core/collections.ts";
import { apply, type Expression, evaluate, type Operator, type Value } from "../../../core/expression.ts";
import { type Luck, WORST_LUCK } from "../../../core/random.ts";
import type { Fighter } from "./fighter.ts";
import type { Formula } from "./rulebook.ts";

/** Works out a formula that knows only a level, with the lowest roll of any dice. */
export const atLevel = (formula: Formula, level: number, luck = WORST_LUCK): number =>
  evaluate(formula, {
    read: () => 0,
    ask(question, [count, sides]) {
      if (question === "dice") return roll(luck, Number(count), Number(sides));
      return question === "level" ? level : 0;
    },
  }) as number;

function roll(luck: Luck, count: number, sides: number, shown?: number[]): number {
  let total = 0;
  for (let die = 0; die < count; die++) {
    const pips = luck.between(1, sides);
    shown?.push(pips);
    total += pips;
  }
  return total;
}

/** A formula that is ready to be worked out. It is still an expression, but all have one shape, and their names are looked up. */
export class Term {
  op: Expression["op"] = "value";
  value: Value = 0;
  fact = "";
  question = "";
  about: string[] = [];
  operator: Operator = "+";
  left: Term = this;
  right: Term = this;
  of: Term | Term[] = this;
  /** Its value, how many dice it rolls, or the place of its stat in a fighter's nature. */
  private readonly number: number;
  private readonly sides: number;
  private readonly isAboutTarget: boolean;

  /** `stats` gives the place of each stat. */
  constructor(formula: Formula, stats: Map<string, number>) {
    Object.assign(this, fieldsWithTerms(formula, stats));
    const [first, second = ""] = this.about;
    this.number = (this.question === "stat" ? stats.get(second) : Number(first ?? this.value)) || 0;
    this.sides = Number(second) || 0;
    this.isAboutTarget = first === "target";
  }

  /** A condition gives 1 or 0. */
  work(self: Fighter, target: Fighter, amount: number): number {
    const { op } = this;
    if (op === "value") return this.number;
    if (op === "ask") return this.answer(this.isAboutTarget ? target : self);
    if (op !== "apply") return op === "fact" ? amount : this.judge(self, target, amount);
    const { left, right } = this;
    // Half of all terms are plain numbers, which are not worth a call.
    return +apply(
      this.operator,
      left.op === "value" ? left.number : left.work(self, target, amount),
      right.op === "value" ? right.number : right.work(self, target, amount),
    );
  }

  private judge(self: Fighter, target: Fighter, amount: number): number {
    const { op, of } = this;
    if (!Array.isArray(of)) return of.work(self, target, amount) ? 0 : 1;
    const decisive = op === "or" ? 1 : 0;
    for (const part of of) if (part.work(self, target, amount) === decisive) return decisive;
    return 1 - decisive;
  }

  private answer(fighter: Fighter): number {
    const { arena, state } = fighter;
    const id = this.about[1] as string;
    switch (this.question) {
      case "stat":
        return fighter.stat(id, this.number);
      case "dice":
        return roll(arena.luck, this.number, this.sides, arena.rolled);
      case "affected":
        return +state.auras.some((active) => active.id === id);
      case "level":
        return state.level;
      case "hp":
        return state.hp;
      case "mp":
        return state.mp;
      case "max_hp":
        return fighter.maxHp;
      case "max_mp":
        return fighter.maxMp;
      case "wields":
        return +fighter.nature.wields.includes(id);
      case "round":
        return arena.round;
      default:
        return arena.side(state.isFoe === (this.question === "friends")).length;
    }
  }
}

/** A copy of some rules, with a term in place of each formula. */
export function withTerms<T>(rules: T, stats: Map<string, number>): T {
  if (typeof rules !== "object" || rules === null) return rules;
  if (Array.isArray(rules)) return mapped(rules, (each) => withTerms(each, stats)) as T;
  if ("op" in rules) return new Term(rules as object as Formula, stats) as T;
  return fieldsWithTerms(rules, stats);
}

const fieldsWithTerms = <T extends object>(rules: T, stats: Map<string, number>): T =>
  Object.fromEntries(Object.entries(rules).map(([key, each]) => [key, withTerms(each, stats)])) as T;
