import { Composer, type CST, type Document, Lexer, LineCounter, type Node, Parser, type YAMLError } from "yaml";
import { LIMITS } from "../core/limits.ts";
import { figure } from "../core/words.ts";
import { type SourceFile, spotAt } from "./positions.ts";
import { type Problems, QUOTE_IT, TOO_DEEP } from "./problems.ts";

export const TAGGED = `YAML takes a leading "!" for a tag. In a condition, write "not"; in text, use quotes.`;

const NO_COLON = "This needs a colon after its key or, if it carries on the line above, to be indented further.";

/** After one of these errors the rest of the file still means what its author intended. */
const LOCAL_ERRORS: Partial<Record<YAMLError["code"], string>> = {
  BLOCK_AS_IMPLICIT_KEY: `A colon has split this text, or the next line is indented too far. ${QUOTE_IT}`,
  BLOCK_IN_FLOW: `A colon has split this text. ${QUOTE_IT}`,
  TAG_RESOLVE_FAILED: TAGGED,
};
const OTHER_ERRORS: Partial<Record<YAMLError["code"], string>> = {
  MULTILINE_IMPLICIT_KEY: NO_COLON,
  TAB_AS_INDENT: "YAML does not allow a tab in indentation. Use spaces.",
};

/** A level of effects takes up to two maps and two lists, and they start a few levels down. */
export const DEEPEST = 4 * LIMITS.nesting + 12;
/** The library makes an `Error` for each, and a file of commas would have millions. */
const MOST_ERRORS = 10_000;

const TOO_MANY = `The game is over the limit of ${figure(LIMITS.tokens)} keys, values, punctuation marks, comments and line ends.`;

/** How much more source a game may have. */
export interface Allowance {
  bytes: number;
  tokens: number;
}

export function sourceFile(name: string, saved: string): SourceFile {
  // Text pasted from a web page is laid out with no-break spaces.
  const text = saved
    .replace(/\r(?!\n)/g, "\n")
    .replace(/^[- \u00a0]*(?:\w+:\u00a0)?/gm, (layout) => layout.replaceAll("\u00a0", " "));
  return { name, text, lines: new LineCounter() };
}

/** Parses YAML or JSON, and reports its syntax errors. Undefined if they leave it unreadable. */
export function parseYaml(file: SourceFile, problems: Problems, allowance: Allowance): Node | null | undefined {
  const [first, second] = newComposer().compose(tokensIn(file, problems, allowance), true, file.text.length);
  const { contents, errors, warnings } = first as Document.Parsed;
  for (const { code, pos, message } of [...errors, ...warnings]) {
    const hint = /scalar|flow|quote|alias|anchor/i.test(message)
      ? ` If this is meant as text, put all of it in quotes.`
      : "";
    const general = message.startsWith("Implicit map keys") ? NO_COLON : `${message}.${hint}`;
    problems.reportSyntax(spotAt(file, pos[0]), LOCAL_ERRORS[code] ?? OTHER_ERRORS[code] ?? general);
  }
  if (second)
    problems.reportSyntax(spotAt(file, second.range[0]), `A game file holds one document, and "---" starts another.`);
  return second || errors.some(({ code }) => !(code in LOCAL_ERRORS)) ? undefined : contents;
}

function newComposer(): Composer {
  // The library's own check for repeated keys takes quadratic time, and its known tags make sets, dates and buffers.
  const composer = new Composer({ schema: "core", uniqueKeys: false, resolveKnownTags: false });
  // No option limits errors. This member is private, so if it is ever renamed, only the limit is lost.
  const inner = composer as unknown as { onError(...details: unknown[]): void };
  const { onError } = inner;
  let count = 0;
  inner.onError = (...details) => {
    if (++count <= MOST_ERRORS) onError(...details);
  };
  return composer;
}

/** Megabytes of brackets would take minutes and gigabytes to parse whole, so a hopeless file is left early. */
function* tokensIn(file: SourceFile, problems: Problems, allowance: Allowance): Generator<CST.Token> {
  const parser = new Parser(file.lines.addNewLine);
  let strays = 0;
  file.lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(file.text)) {
    if (lexeme.charCodeAt(0) > 32 || lexeme === "\n" || lexeme === "\r\n") allowance.tokens--;
    if (allowance.tokens < 0) problems.stop(spotAt(file, parser.offset), TOO_MANY);
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === "error" && ++strays > MOST_ERRORS) return;
    }
    if (parser.stack.length > DEEPEST) problems.stop(spotAt(file, parser.offset - lexeme.length), TOO_DEEP);
  }
  yield* parser.end();
}
