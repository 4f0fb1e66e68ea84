import { apply, type Expression, evaluate } from "../../../core/expression.ts";
import { type Luck, WORST_LUCK } from "../../../core/random.ts";
import type { Fighter } from "./fighter.ts";
import type { Formula } from "./rulebook.ts";

/** A formula compiled to a closure. A condition gives 1 or 0. */
export type Compiled = (self: Fighter, target: Fighter, amount: number) => number;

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

/** `stats` gives the place of each stat in a fighter's nature. */
export function compile(formula: Expression, stats: Map<string, number>): Compiled {
  switch (formula.op) {
    case "value": {
      const number = Number(formula.value);
      return () => number;
    }
    case "fact":
      return (_self, _target, amount) => amount;
    case "ask":
      return compileQuestion(formula.question, formula.about, stats);
    case "not": {
      const part = compile(formula.of, stats);
      return (self, target, amount) => (part(self, target, amount) ? 0 : 1);
    }
    case "apply": {
      const { operator } = formula;
      const [left, right] = [compile(formula.left, stats), compile(formula.right, stats)];
      return (self, target, amount) => +apply(operator, left(self, target, amount), right(self, target, amount));
    }
    default: {
      const parts = formula.of.map((part) => compile(part, stats));
      const decisive = formula.op === "or" ? 1 : 0;
      return (self, target, amount) => {
        for (const part of parts) if (part(self, target, amount) === decisive) return decisive;
        return 1 - decisive;
      };
    }
  }
}

function compileQuestion(question: string, [first, id = ""]: string[], stats: Map<string, number>): Compiled {
  if (question === "dice") {
    const [count, sides] = [Number(first), Number(id)];
    return ({ arena }) => roll(arena.luck, count, sides, arena.rolled);
  }
  const own = aboutFighter(question, id, stats.get(id));
  return first === "target" ? (_, target) => own(target) : own;
}

function aboutFighter(question: string, id: string, place?: number): (fighter: Fighter) => number {
  switch (question) {
    case "stat":
      return (fighter) => fighter.stat(id, place);
    case "level":
      return ({ state }) => state.level;
    case "hp":
      return ({ state }) => state.hp;
    case "mp":
      return ({ state }) => state.mp;
    case "max_hp":
      return ({ maxHp }) => maxHp;
    case "max_mp":
      return ({ maxMp }) => maxMp;
    case "affected":
      return ({ state }) => +state.auras.some((active) => active.id === id);
    case "wields":
      return ({ nature }) => +nature.wields.includes(id);
    case "round":
      return ({ arena }) => arena.round;
    default:
      return ({ arena, state }) => arena.side(state.isFoe === (question === "friends")).length;
  }
}
