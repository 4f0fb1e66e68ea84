import { type Expression, evaluate, holds, type Scope } from "./expression.ts";
import { hash } from "./hash.ts";

/** An author's text: the first variant that holds is shown, with its blanks filled in. */
export type Text = Variant[];

export interface Variant {
  when?: Expression;
  parts: Piece[];
}

export type Piece = string | Expression | Sequence | { op: "if"; when: Expression; yes: Piece[]; no: Piece[] };

/** Text that varies from one printing to the next. */
export interface Sequence {
  op: "first" | "cycle" | "random";
  /** The fact that holds its position. It is a digest of the text, so an edited text starts afresh. */
  key: string;
  options: Piece[][];
}

/** Says how far a sequence has got: 0 before it is first printed, and then 1 for its first option. */
export type Positions = (sequence: Sequence) => number;

/** Goes before a `*` in a substituted value, so that it is not taken for emphasis. */
export const LITERAL = "\u2060";

/** The position after one more printing. Its dice are its own, so that no other roll is disturbed. */
export function nextPosition({ op, key, options: { length } }: Sequence, position: number, seed: string): number {
  if (op === "first") return Math.min(position + 1, length);
  if (op === "cycle") return (position % length) + 1;
  // A stride that is less than a full lap never lands on the same option twice running.
  const strides = position === 0 ? length : Math.max(1, length - 1);
  return position + 1 + ((hash(`${position} ${seed} ${key}`) >>> 8) % strides);
}

/** Gives "" when no variant holds. By default a sequence shows what was last printed of it. */
export function render(text: Text | undefined, scope: Scope, positions?: Positions): string {
  const variant = text?.find(({ when }) => holds(when, scope));
  return variant ? joinedUp(variant.parts, scope, positions) : "";
}

function joinedUp(pieces: Piece[], scope: Scope, positions: Positions | undefined): string {
  let rendered = "";
  for (const piece of pieces) {
    if (typeof piece === "string") rendered += piece;
    else if (piece.op === "if") rendered += joinedUp(holds(piece.when, scope) ? piece.yes : piece.no, scope, positions);
    else if ("options" in piece) {
      const position = positions?.(piece) ?? Number(scope.read(piece.key));
      rendered += joinedUp(
        piece.options[Math.max(0, position - 1) % piece.options.length] as Piece[],
        scope,
        positions,
      );
    } else rendered += String(evaluate(piece, scope)).replaceAll("*", `${LITERAL}*`);
  }
  return rendered;
}

/** The text with each of its conditions and blanks rewritten. */
export function rewritten(text: Text, rewrite: (expression: Expression) => Expression): Text {
  const one = (piece: Piece): Piece => {
    if (typeof piece === "string") return piece;
    if (piece.op === "if")
      return { op: "if", when: rewrite(piece.when), yes: piece.yes.map(one), no: piece.no.map(one) };
    return "options" in piece ? { ...piece, options: piece.options.map((each) => each.map(one)) } : rewrite(piece);
  };
  return text.map(({ when, parts }) => ({ when: when && rewrite(when), parts: parts.map(one) }));
}
