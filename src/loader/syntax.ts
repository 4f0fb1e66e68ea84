import jsep from "jsep";
import { Complaint } from "../core/complaint.ts";
import { LIMITS } from "../core/limits.ts";
import { TOO_DEEP } from "./problems.ts";

/** An expression as it was written, before its names mean anything. */
export type Syntax =
  | { type: "Name"; name: string }
  | { type: "Literal"; value: string; raw: string }
  | { type: "UnaryExpression"; operator: string; argument: Syntax }
  | { type: "BinaryExpression"; operator: string; left: Syntax; right: Syntax }
  | { type: "CallExpression"; callee: Syntax; arguments: Syntax[] }
  | { type: "Compound" | "Other" };

const LEVELS = [
  ["or"],
  ["and"],
  ["not"],
  ["==", "!=", "<", "<=", ">", ">=", "is", "is not", "in", "not in"],
  ["+", "-"],
  ["*", "/", "%"],
];
const PIECE = "[\\p{L}\\p{N}\\p{M}_]+";
const NAME = new RegExp(`${PIECE}(?:\\.${PIECE})?`, "uy");
/** Bounded, because it is tried at each piece of `a-b-c-…`. */
const HYPHENATED = new RegExp(`${PIECE}(?:-${PIECE}){1,64}`, "uy");
const PREFIXES = new RegExp(`(?:\\bnot |- ?){${LIMITS.nesting + 1}}`);
/** A long sum leans to one side, so it is deep without being nested, and whatever walks it recurses. */
const LONGEST_CHAIN = 500;
const TOO_LONG = `This is over the limit of ${LONGEST_CHAIN} operations in a chain.`;
const UNSPACED_NOT = /not[$\P{ASCII}]/uy;
const FOREIGN: [RegExp, string][] = [
  [/&&?/, "and"],
  [/\|\|?/, "or"],
  [/!(?!=)/, "not"],
  [/===|(?<![=!<>])=(?!=)/, "=="],
  [/<>|!==/, "!="],
];

/** Whether `a-b` is one name or a subtraction. It is set for each parse, because jsep's hooks are global. */
let isName: (word: string) => boolean = () => false;

jsep.removeAllBinaryOps();
jsep.removeAllUnaryOps();
jsep.addUnaryOp("-");
for (const [level, operators] of LEVELS.entries()) {
  for (const operator of operators) jsep.addBinaryOp(operator, level + 1, operator === "not");
}
jsep.hooks.add("gobble-token", function (env) {
  const match = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = this.index;
    return pattern.exec(this.expr)?.[0];
  };
  const hyphenated = match(HYPHENATED);
  const name = hyphenated && isName(hyphenated) ? hyphenated : match(NAME);
  if (name === undefined) return;
  // jsep's unary operators bind tightly. With nothing on its left, `not` can be a binary one that binds loosely.
  // It takes none of the text here, so jsep would never stop unless it can read that operator next.
  if (name === "not" && match(UNSPACED_NOT)) this.throwError('Put a space after "not"');
  if (name === "not") env.node = { type: "Other" };
  else {
    this.index += name.length;
    env.node = this.gobbleTokenProperty({ type: "Name", name });
  }
});

/** Complains with a whole sentence if the expression cannot be read. */
export function parseSyntax(written: string, knows: (word: string) => boolean): Syntax {
  const source = written.replace(/^! /, "not ");
  const bare = source.replace(/"[^"]*"|'[^']*'/g, "");
  for (const [pattern, ours] of FOREIGN) {
    const theirs = pattern.exec(bare)?.[0];
    if (theirs) throw new Complaint(`Write "${ours}" in place of "${theirs}".`);
  }
  const spaced = source.replace(/\s+/g, " ");
  let depth = 0;
  for (const [bracket] of bare.matchAll(/[()[\]]/g)) {
    depth += "([".includes(bracket) ? 1 : -1;
    if (depth > LIMITS.nesting) throw new Complaint(TOO_DEEP);
  }
  if (PREFIXES.test(spaced)) throw new Complaint(TOO_DEEP);
  isName = knows;
  const syntax = parsed(`${spaced} `);
  if (isLongerThan(LONGEST_CHAIN, syntax)) throw new Complaint(TOO_LONG);
  return syntax;
}

function parsed(source: string): Syntax {
  try {
    return jsep(source) as unknown as Syntax;
  } catch (error) {
    if (error instanceof RangeError) throw new Complaint(TOO_LONG);
    throw new Complaint(
      `This cannot be read: ${(error as { description: string }).description.replace(/^./, (c) => c.toLowerCase())}.`,
    );
  }
}

/** The sides of an operator. A run of `and`, or of `or`, is one operator with many. */
export function operandsOf(syntax: Syntax & { type: "BinaryExpression" }): Syntax[] {
  const { operator, left, right } = syntax;
  if (operator !== "and" && operator !== "or") return [left, right];
  const later: Syntax[] = [];
  let rest: Syntax = syntax;
  for (; rest.type === "BinaryExpression" && rest.operator === operator; rest = rest.left) later.push(rest.right);
  return [rest, ...later.reverse()];
}

function isLongerThan(most: number, syntax: Syntax): boolean {
  if (most < 0) return true;
  switch (syntax.type) {
    case "UnaryExpression":
      return isLongerThan(most - 1, syntax.argument);
    case "BinaryExpression":
      return operandsOf(syntax).some((each) => isLongerThan(most - 1, each));
    case "CallExpression":
      return syntax.arguments.some((each) => isLongerThan(most - Math.max(1, syntax.arguments.length - 1), each));
    default:
      return false;
  }
}

/** The name or the quoted word that a piece of syntax is, if it is one. */
export function wordOf(syntax: Syntax): string | undefined {
  if (syntax.type === "Name") return syntax.name;
  return syntax.type === "Literal" ? syntax.value : undefined;
}
