import { type Expression, or } from "../core/expression.ts";
import { hash } from "../core/hash.ts";
import { LIMITS } from "../core/limits.ts";
import type { Piece, Sequence, Text } from "../core/text.ts";
import { ask, TEXT_PREFIX } from "../rules/world/facts.ts";
import { IT } from "../rules/world/world.ts";
import { compileCondition, compileExpression, type Setting } from "./expressions.ts";
import { field, items, type Written } from "./positions.ts";
import { TOO_DEEP } from "./problems.ts";
import type { RawText } from "./schema/common.ts";

export function compileText(setting: Setting, written: Written<RawText>): Text;
export function compileText(setting: Setting, written: Written<RawText> | undefined): Text | undefined;
export function compileText(setting: Setting, written: Written<RawText> | undefined): Text | undefined {
  if (written === undefined) return undefined;
  const { value, slot } = written;
  if (typeof value === "string") return [{ parts: partsOf(setting, { value, slot }) }];
  return value.map((variant) => ({
    when: compileCondition(setting, field(variant, "if")),
    parts: partsOf(setting, field(variant, "text") as Written<string>),
  }));
}

export const compileHints = (setting: Setting, raw: { hints?: RawText[] }): Text[] | undefined =>
  raw.hints && items<RawText>(field(raw, "hints")).map((hint) => compileText(setting, hint));

/** When a text has anything to say. Undefined means always. */
export const whenSpoken = (text: Text): Expression | undefined =>
  text.every(({ when }) => when) ? or(...text.map(({ when }) => when as Expression)) : undefined;

const SEQUENCES = ["first", "cycle", "random"];
const MARKS = ["or", "else", "end"];

const partsOf = (setting: Setting, written: Written<string>): Piece[] =>
  new TextReader(setting, written).read(0).pieces;

/** Reads the blanks and forms in one text. An author's own variable wins over a form of the same name. */
class TextReader {
  /** Words and braces, by turns. */
  private readonly tokens: string[];
  private at = 0;
  private digest: string | undefined;

  constructor(
    private readonly setting: Setting,
    private readonly written: Written<string>,
  ) {
    this.tokens = written.value.trim().split(/(\{\{|\}\}|\{[^{}]*\}?)/);
  }

  /** Reads up to the next mark of the form that it is in, and gives that mark too. */
  read(depth: number): { pieces: Piece[]; mark?: string } {
    const pieces: Piece[] = [];
    while (this.at < this.tokens.length) {
      const isBraced = this.at % 2 === 1;
      const token = this.tokens[this.at++] as string;
      const inner = token.slice(1, -1).trim();
      if (!isBraced || token === "{{" || token === "}}") pieces.push(isBraced ? token.charAt(0) : token);
      else if (!token.endsWith("}") || inner === "")
        this.fault(`"{" starts a variable, as in "{name}". For a brace, write "{{".`);
      else if (depth > 0 && (MARKS.includes(inner) || /^else\s+if\s/.test(inner)))
        return { pieces: pieces.filter(Boolean), mark: inner };
      else pieces.push(this.braced(inner, depth) ?? "");
    }
    return { pieces: pieces.filter(Boolean) };
  }

  private braced(inner: string, depth: number): Piece | undefined {
    const { setting, written } = this;
    const word = /^\w*/.exec(inner)?.[0] ?? "";
    const isOwn = setting.register.kindOf(word) === "variable";
    const isCondition = word === "if" && (isOwn ? /^if\s+(?!(?:and|or|is)\b)\p{L}/u : /^if[\s(]/).test(inner);
    if ((inner === IT && setting.hasIt) || (setting.blanks?.includes(inner) && !isOwn)) return ask("name", inner);
    if (depth >= LIMITS.nesting) {
      this.at = this.tokens.length;
      return this.fault(TOO_DEEP);
    }
    if (isCondition) return this.branches(inner, depth + 1);
    if (SEQUENCES.includes(inner) && !isOwn) return this.sequence(inner as Sequence["op"], depth + 1);
    if (MARKS.includes(inner) && !isOwn)
      return this.fault(`"{${inner}}" belongs after "{if …}", "{first}", "{cycle}" or "{random}".`, inner);
    return compileExpression(setting, { value: inner, slot: written.slot });
  }

  private branches(opening: string, depth: number): Piece {
    const when = compileExpression(
      this.setting,
      { value: opening.slice("if".length), slot: this.written.slot },
      "flag",
    );
    const yes = this.read(depth);
    if (yes.mark?.startsWith("else") && yes.mark !== "else")
      return { op: "if", when, yes: yes.pieces, no: [this.braced(yes.mark.slice("else".length).trim(), depth) ?? ""] };
    const no = yes.mark === "else" ? this.read(depth) : { ...yes, pieces: [] };
    this.close("if", no.mark);
    return { op: "if", when, yes: yes.pieces, no: no.pieces };
  }

  private sequence(op: Sequence["op"], depth: number): Sequence {
    const { sequences } = this.setting.register.glossary;
    if (this.digest === undefined) {
      const digest = hash(this.written.value.trim()).toString(36);
      sequences.set(digest, (sequences.get(digest) ?? 0) + 1);
      this.digest = `${digest}-${sequences.get(digest)}`;
    }
    const key = `${TEXT_PREFIX}${this.digest}-${this.at}`;
    const options = [this.read(depth)];
    while (options.at(-1)?.mark === "or") options.push(this.read(depth));
    this.close(op, options.at(-1)?.mark);
    return { op, key, options: options.map(({ pieces }) => pieces) };
  }

  private close(form: string, mark: string | undefined): void {
    if (mark === undefined) this.fault(`"{${form}}" needs an "{end}".`, form);
    else if (mark !== "end")
      this.fault(`"{${mark}}" does not go here. "{if}" takes one "{else}", and the other forms take "{or}".`, mark);
    if (mark !== "end") this.at = this.tokens.length;
  }

  private fault(message: string, word?: string): undefined {
    return this.setting.register.fault(this.written, message, word);
  }
}
