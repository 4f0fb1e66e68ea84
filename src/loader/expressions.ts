import { derived } from "../core/collections.ts";
import { Complaint } from "../core/complaint.ts";
import { type Expression, fact, leavesOf, not, type Operator, operation, value } from "../core/expression.ts";
import { didYouMean } from "../core/spelling.ts";
import { IT, type Variable } from "../rules/world/world.ts";
import type { Written } from "./positions.ts";
import type { Register } from "./register.ts";
import { storyDialect } from "./rpg/dialects.ts";
import { operandsOf, parseSyntax, type Syntax, wordOf } from "./syntax.ts";
import { Questions } from "./world/questions.ts";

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
  /** The rule's patterns all have a `*`, or an id that stands for several things. */
  hasIt?: boolean;
  /** That id, if it is the same in all of them. */
  itIsOne?: string;
  /** The character that the rule is about. */
  speaker?: string;
  /** In a stock reply: the words that can be filled in. */
  blanks?: string[];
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

const sizeOf = derived((expression: Expression) => leavesOf(expression).length);

class Compiler {
  private readonly register: Register;
  private readonly it: string[];
  private readonly dialect: Dialect;
  private readonly questions: Questions;

  constructor(
    private readonly setting: Setting,
    private readonly written: Written<unknown>,
  ) {
    this.register = setting.register;
    this.it = setting.hasIt ? [IT] : [];
    this.questions = new Questions(setting.register, written, this.it);
    this.dialect = setting.dialect ?? storyDialect(setting.register);
  }

  expect(syntax: Syntax, expected: Type): Expression {
    const word = wordOf(syntax);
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
    const named = this.register.glossary.conditions.get(name)?.();
    if (named) {
      this.register.expand(this.written, sizeOf(named));
      return { expression: named, type: "flag" };
    }
    const kind = this.register.kindOf(name);
    if (kind === "room" || kind === "thing") {
      return this.fault(
        `"${name}" is a ${kind}. Ask about it, as in "${kind === "room" ? "at" : "has"}(${name})".`,
        name,
      );
    }
    this.register.refer(this.written, ["variable"], [], name, this.register.glossary.conditions.keys());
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
        return negated(this.questions.isIn(left, right));
      case "is":
      case "is not":
        if (this.register.kindOf(wordOf(left) ?? "") === "variable") return negated(this.equality(left, right));
        return negated(this.questions.is(left, right));
      case "==":
      case "!=":
        return negated(this.equality(left, right));
      default: {
        const period = operator === "%" && this.questions.periodOf(left, right);
        if (period) return { expression: period, type: "number" };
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
    if (type === "thing" && wordOf(following) !== IT) return this.questions.itIs(following);
    const alike = Array.isArray(type) && this.register.variables.get(wordOf(following) ?? "")?.choices;
    return operation(
      expression,
      "==",
      this.expect(following, alike && !type.includes(wordOf(following) ?? "") ? alike : type),
    );
  }

  private call(name: string, all: Syntax[]): Typed {
    const [argument, extra] = all;
    if ((name === "min" || name === "max") && extra) {
      const numbers = all.map((each) => this.expect(each, "number"));
      return { expression: numbers.reduce((a, b) => operation(a, name, b)), type: "number" };
    }
    const known = argument && !extra && this.dialect.call(name, wordOf(argument) ?? "", this.written);
    return known || (this.questions.call(name, all) ?? BROKEN);
  }

  private fault(message: string, word?: string): Typed {
    this.register.fault(this.written, message, word);
    return BROKEN;
  }
}
