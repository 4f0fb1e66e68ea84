import {
  type Alias,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
  type Scalar,
  type YAMLError,
  type YAMLMap,
} from "yaml";
import { LIMITS } from "../core/limits.ts";
import { printable } from "../core/words.ts";
import { beginnings, type Key, PROTO, type Slot, type SourceFile, slots, spotAt } from "./positions.ts";
import type { Problems } from "./problems.ts";

export const QUOTE_IT = "Put the whole text in quotes.";

/** After one of these errors the rest of the file still means what its author intended. */
const LOCAL_ERRORS: Partial<Record<YAMLError["code"], string>> = {
  BLOCK_AS_IMPLICIT_KEY: `A colon has split this text, or the next line is indented too far. ${QUOTE_IT}`,
  BLOCK_IN_FLOW: `A colon has split this text. ${QUOTE_IT}`,
  TAG_RESOLVE_FAILED: `YAML takes a leading "!" for a tag. In a condition, write "not"; in text, use quotes.`,
};
const OTHER_ERRORS: Partial<Record<YAMLError["code"], string>> = {
  TAB_AS_INDENT: "YAML does not allow a tab in indentation. Use spaces.",
  MULTIPLE_DOCS: `A game file holds one document, and "---" starts another.`,
  RESOURCE_EXHAUSTION: `This is nested past the limit of ${LIMITS.nesting}.`,
};
const PROSE = new Set(
  "name title author tagline intro goal description appearance greeting text say refuse else win lose hints scenery replies topics".split(
    " ",
  ),
);
/** What an alias costs beyond its text, so that a flood of tiny ones is refused quickly. */
const ALIAS_BYTES = 64;
/** Each level of effects takes a map and a list, and they start a few levels down. */
const DEEPEST = 2 * LIMITS.nesting + 12;

/** Reads a YAML or JSON file as plain data, noting each entry's position. Undefined if it is unreadable. */
export function readDocument(name: string, saved: string, problems: Problems, budget: { bytes: number }): unknown {
  // Text pasted from a web page is laid out with no-break spaces.
  const text = saved
    .replace(/\r(?!\n)/g, "\n")
    .replace(/^[- \u00a0]*(?:\w+:\u00a0)?/gm, (layout) => layout.replaceAll("\u00a0", " "));
  const file: SourceFile = { name, text, lines: new LineCounter() };
  // The library's own check for repeated keys takes quadratic time.
  const document = parseDocument(text, {
    lineCounter: file.lines,
    uniqueKeys: false,
    prettyErrors: false,
    schema: "core",
  });
  for (const { code, pos, message } of [...document.errors, ...document.warnings]) {
    const hint = /scalar|flow|quote|alias|anchor/i.test(message)
      ? ` If this is meant as text, put all of it in quotes.`
      : "";
    problems.reportSyntax(spotAt(file, pos[0]), LOCAL_ERRORS[code] ?? OTHER_ERRORS[code] ?? `${message}.${hint}`);
  }
  if (document.errors.some(({ code }) => !(code in LOCAL_ERRORS))) return undefined;
  if (!isMap(document.contents)) {
    return problems.report(spotAt(file, 0), `A game file is a map of keys, such as "title:" and "rooms:".`);
  }
  return new Reader(file, problems, budget).read(document.contents, 0, false);
}

class Reader {
  private readonly anchors = new Map<string, Node>();
  private readonly targets = new Map<Alias, Node | undefined>();
  private readonly open = new Set<Node>();
  private aliases = 0;

  constructor(
    private readonly file: SourceFile,
    private readonly problems: Problems,
    private readonly budget: { bytes: number },
  ) {}

  read(node: Node | null, depth: number, isProse: boolean): unknown {
    if (node === null) return null;
    if (isAlias(node)) return this.alias(node, depth, isProse);
    if (node.anchor && this.aliases === 0) this.anchors.set(node.anchor, node);
    if (depth > DEEPEST) this.problems.stop(this.spot(node), `This is nested past the limit of ${LIMITS.nesting}.`);
    if (isScalar(node)) return this.scalar(node, isProse);

    this.open.add(node);
    const places = new Map<Key, Slot>();
    let result: object;
    if (isSeq(node)) {
      result = (node.items as Node[]).map((item, i) => {
        places.set(i, this.slot(item, item));
        return this.read(item, depth + 1, isProse);
      });
    } else result = this.map(node as YAMLMap<Node | null, Node | null>, places, depth, isProse);
    this.open.delete(node);
    slots.set(result, places);
    beginnings.set(result, this.slot(node, node));
    return result;
  }

  private map(
    node: YAMLMap<Node | null, Node | null>,
    places: Map<Key, Slot>,
    depth: number,
    inProse: boolean,
  ): object {
    const result: Record<string, unknown> = Object.create(null);
    const merged: object[] = [];
    for (const { key, value } of node.items) {
      if (!isScalar(key)) {
        this.problems.reportSyntax(
          this.spot(key ?? node),
          `YAML reads this as a map or list used as a key. ${QUOTE_IT}`,
        );
        continue;
      }
      const typed = printable(String(key.source ?? key.value)).normalize();
      const name = typed === PROTO[0] ? PROTO[1] : typed;
      const read = this.read(value, depth + 1, PROSE.has(name) || (inProse && name !== "if"));
      if (name === "<<") merged.push(...[read].flat().filter((each) => typeof each === "object" && each !== null));
      else if (places.has(name)) this.problems.report(this.spot(key), `"${typed}" appears twice here.`);
      else {
        result[name] = read;
        places.set(name, { ...this.slot(key, value ?? key), stray: value === null });
      }
    }
    for (const base of merged) {
      for (const [name, slot] of slots.get(base) ?? []) {
        if (places.has(name)) continue;
        result[name] = (base as Record<Key, unknown>)[name];
        places.set(name, slot);
      }
    }
    return result;
  }

  private scalar({ value, type, range }: Scalar, isProse: boolean): unknown {
    const end = range?.[1] ?? 0;
    if (isProse && type === "PLAIN" && /^ *#[^\s#]/.test(this.file.text.slice(end, end + 4))) {
      this.problems.reportSyntax(
        spotAt(this.file, range?.[0] ?? 0),
        `"#" starts a comment, which has cut this text short. ${QUOTE_IT}`,
      );
    }
    if (typeof value !== "string") return value;
    // Folding turns a blank line into a single line break. It was meant as a new paragraph.
    const folded = type === "BLOCK_FOLDED" || type === "PLAIN";
    return printable(folded ? value.replace(/\n+/g, "\n\n") : value).normalize();
  }

  private alias(alias: Alias, depth: number, isProse: boolean): unknown {
    if (!this.targets.has(alias)) this.targets.set(alias, this.anchors.get(alias.source));
    const target = this.targets.get(alias);
    if (target === undefined || this.open.has(target)) {
      const fault = target
        ? "is used inside itself."
        : `has no "&${alias.source}" before it. If it is text, put it in quotes.`;
      this.problems.reportSyntax(this.spot(alias), `The alias "*${alias.source}" ${fault}`);
      return null;
    }
    this.budget.bytes -= (target.range?.[1] ?? 0) - (target.range?.[0] ?? 0) + ALIAS_BYTES;
    if (this.budget.bytes < 0)
      this.problems.stop(this.spot(alias), "With its aliases expanded, the game is over the limit of 5 MB.");
    this.aliases++;
    const value = this.read(target, depth, isProse);
    this.aliases--;
    return value;
  }

  private slot(key: Node, value: Node): Slot {
    const typed = isScalar(value) ? value.source : undefined;
    return { file: this.file, key: key.range?.[0] ?? 0, value: value.range?.[0] ?? 0, typed };
  }

  private spot(node: Node): ReturnType<typeof spotAt> {
    return spotAt(this.file, node.range?.[0] ?? 0);
  }
}
