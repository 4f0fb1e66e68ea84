import { Complaint } from "../core/complaint.ts";
import { type Expression, fact, not, type Operator, operation, value } from "../core/expression.ts";
import { didYouMean } from "../core/spelling.ts";
import { ask, at, is, placed } from "../rules/world/facts.ts";
import { HERE, IT, NOWHERE, PLAYER, TRAITS, type Variable } from "../rules/world/world.ts";
import type { Written } from "./positions.ts";
import type { Kind, Register } from "./register.ts";
import { storyDialect } from "./rpg/dialects.ts";
import { operandsOf, parseSyntax, type Syntax } from "./syntax.ts";

/** A list is a choice among those words. */
export type Type = "flag" | "number" | "thing" | "text" | string[];

/** `type` is missing where a problem has already been reported. */
export interface Typed {
  expression: Expression;
  type?: Type;
}

/** What an expression may mention besides the world. */
export interface Setting {
  register: Register;
  /** The rule's patterns all have a `*`. */
  hasIt?: boolean;
  /** Makes it a formula, which speaks of fighters in place of the world. */
  dialect?: Dialect;
}

/** Gives names and questions a meaning. Undefined leaves one to the world's own. */
export interface Dialect {
  name(name: string, written: Written<unknown>): Typed | undefined;
  call(name: string, argument: string, written: Written<unknown>): Typed | undefined;
}

const BROKEN: Typed = { expression: value(false) };
const ARITHMETIC = new Set(["+", "-", "*", "/", "%"]);

export const typeOf = ({ max, choices }: Variable): Type => choices ?? (max === undefined ? "flag" : "number");

const describe = (type: Type): string =>
  Array.isArray(type)
    ? `one of ${type.join(", ")}`
    : { flag: "true or false", number: "a number", thing: "a thing", text: "a name" }[type];

/** Reads an expression and checks its types. With no `expected` type, any will do. */
export function compileExpression(
  setting: Setting,
  written: Written<string | number | boolean>,
  expected?: Type,
): Expression {
  const source = String(written.value).trim();
  if (Array.isArray(expected) && expected.includes(source)) return value(source);
  const { register } = setting;
  try {
    const compiler = new Compiler(setting, written);
    const syntax = parseSyntax(source, (word) => register.knows(word));
    return expected ? compiler.expect(syntax, expected) : compiler.infer(syntax).expression;
  } catch (error) {
    if (!(error instanceof Complaint)) throw error;
    register.fault(written, error.message);
    return BROKEN.expression;
  }
}

export const compileCondition = (
  setting: Setting,
  written: Written<string | boolean> | undefined,
): Expression | undefined => written && compileExpression(setting, written, "flag");

const wordOf = (syntax: Syntax): string | undefined =>
  syntax.type === "Name" ? syntax.name : syntax.type === "Literal" ? syntax.value : undefined;

class Compiler {
  private readonly register: Register;
  private readonly it: string[];
  private readonly dialect: Dialect;

  constructor(
    private readonly setting: Setting,
    private readonly written: Written<unknown>,
  ) {
    this.register = setting.register;
    this.it = setting.hasIt ? [IT] : [];
    this.dialect = setting.dialect ?? storyDialect(setting.register);
  }

  expect(syntax: Syntax, expected: Type): Expression {
    const word = wordOf(syntax);
    if (word !== undefined && expected === "thing")
      return word === IT ? this.infer(syntax).expression : value(this.id(syntax, ["thing"]));
    if (word !== undefined && Array.isArray(expected)) {
      if (expected.includes(word)) return value(word);
      if (this.register.kindOf(word) !== "variable") {
        return this.fault(`"${word}" is not ${describe(expected)}.${didYouMean(word, expected)}`, word).expression;
      }
    }
    const { expression, type } = this.infer(syntax);
    const agrees =
      Array.isArray(type) && Array.isArray(expected)
        ? type.every((each) => expected.includes(each))
        : type === expected;
    if (type === undefined || agrees || (this.setting.dialect && type === "flag" && expected === "number"))
      return expression;
    const advice = type === "number" && expected === "flag" && word ? ` Compare it, as in "${word} > 0".` : "";
    return this.fault(
      `${word ? `"${word}"` : "This"} is ${describe(type)}, but ${describe(expected)} is needed here.${advice}`,
      word,
    ).expression;
  }

  infer(syntax: Syntax): Typed {
    switch (syntax.type) {
      case "Name":
        return this.name(syntax.name);
      case "UnaryExpression":
        return { expression: operation(value(0), "-", this.expect(syntax.argument, "number")), type: "number" };
      case "BinaryExpression":
        return this.binary(syntax);
      case "CallExpression":
        return this.call(wordOf(syntax.callee) ?? "", syntax.arguments);
      case "Literal":
        return this.fault(`Quoted words can only be compared with a variable that has "one_of".`);
      case "Compound":
        return this.fault(`This is not one expression. Join its parts with "and" or "or".`);
      default:
        return this.fault("This is not something that a condition or formula can say.");
    }
  }

  private name(name: string): Typed {
    if (name === "true" || name === "false") return { expression: value(name === "true"), type: "flag" };
    if (/^\d{1,15}$/.test(name)) return { expression: value(Number(name)), type: "number" };
    if (/^\d+\.\d+$/.test(name)) return this.fault("Numbers here are whole.", name);
    const variable = this.setting.dialect ? undefined : this.register.variables.get(name);
    const known = variable ? { expression: fact(name), type: typeOf(variable) } : this.dialect.name(name, this.written);
    if (known) return known;
    if (this.it.includes(name)) return { expression: fact(IT), type: "thing" };
    const kind = this.register.kindOf(name);
    if (kind === "room" || kind === "thing") {
      return this.fault(
        `"${name}" is a ${kind}. Ask about it, as in "${kind === "room" ? "at" : "has"}(${name})".`,
        name,
      );
    }
    this.register.refer(this.written, ["variable"], [], name);
    return BROKEN;
  }

  private binary(syntax: Syntax & { type: "BinaryExpression" }): Typed {
    const { operator, left, right } = syntax;
    const flag = (expression: Expression): Typed => ({ expression, type: "flag" });
    const negated = (expression: Expression): Typed => flag(/not|!/.test(operator) ? not(expression) : expression);
    switch (operator) {
      case "and":
      case "or":
        return flag({ op: operator, of: operandsOf(syntax).map((part) => this.expect(part, "flag")) });
      case "not":
        if (left.type !== "Other")
          return this.fault(`"not" goes before what it denies. Join conditions with "and not".`, "not");
        return flag(not(this.expect(right, "flag")));
      case "in":
      case "not in":
        if (wordOf(left) === PLAYER) return negated(at(this.id(right, ["room"])));
        return negated(
          placed(
            this.id(left, ["thing"], this.it),
            this.id(right, ["room", "thing"], [PLAYER, HERE, NOWHERE, ...this.it]),
          ),
        );
      case "is":
      case "is not":
        if (this.register.kindOf(wordOf(left) ?? "") === "variable") return negated(this.equality(left, right));
        return negated(this.trait(this.id(left, ["thing"], this.it), wordOf(right) ?? ""));
      case "==":
      case "!=":
        return negated(this.equality(left, right));
      default: {
        const [a, b] = [this.expect(left, "number"), this.expect(right, "number")];
        return {
          expression: operation(a, operator as Operator, b),
          type: ARITHMETIC.has(operator) ? "number" : "flag",
        };
      }
    }
  }

  /** The side that names a variable says what the other side's words mean: `tide == high`. */
  private equality(left: Syntax, right: Syntax): Expression {
    const isVariable = (side: Syntax): boolean =>
      wordOf(side) === IT || this.register.kindOf(wordOf(side) ?? "") === "variable";
    const [leading, following] = isVariable(right) && !isVariable(left) ? [right, left] : [left, right];
    const { expression, type } = this.infer(leading);
    if (type === undefined) return expression;
    const alike = Array.isArray(type) && this.register.variables.get(wordOf(following) ?? "")?.choices;
    return operation(
      expression,
      "==",
      this.expect(following, alike && !type.includes(wordOf(following) ?? "") ? alike : type),
    );
  }

  private trait(thing: string, word: string): Expression {
    const trait = TRAITS.find((each) => each === word);
    const opposite = new Map([
      ["closed", "open"],
      ["shut", "open"],
      ["off", "on"],
      ["unlocked", "locked"],
    ]).get(word);
    const advice = opposite ? ` Write "is not ${opposite}".` : didYouMean(word, TRAITS);
    return trait ? is(thing, trait) : this.fault(`There is no trait "${word}".${advice}`, word).expression;
  }

  private call(name: string, all: Syntax[]): Typed {
    const [argument, extra] = all;
    if ((name === "min" || name === "max") && extra) {
      const numbers = all.map((each) => this.expect(each, "number"));
      return { expression: numbers.reduce((a, b) => operation(a, name, b)), type: "number" };
    }
    const known = argument && !extra && this.dialect.call(name, wordOf(argument) ?? "", this.written);
    if (known) return known;
    const questions = ["at", "has", "here"];
    if (!questions.includes(name))
      return this.fault(`There is no question "${name}".${didYouMean(name, questions)}`, name);
    if (argument === undefined || extra)
      return this.fault(`"${name}" takes one ${name === "at" ? "room" : "thing"}.`, name);
    if (name === "at") return { expression: at(this.id(argument, ["room"])), type: "flag" };
    return { expression: ask(name === "has" ? "has" : "here", this.id(argument, ["thing"], this.it)), type: "flag" };
  }

  private id(syntax: Syntax, kinds: Kind[], special: string[] = []): string {
    const word = wordOf(syntax);
    if (word === undefined) this.fault(`The id of a ${kinds.join(" or ")} is needed here.`);
    return (word && this.register.refer(this.written, kinds, special, word)) || "";
  }

  private fault(message: string, word?: string): Typed {
    this.register.fault(this.written, message, word);
    return BROKEN;
  }
}
