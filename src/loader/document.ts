import { type Alias, isAlias, isMap, isScalar, isSeq, type Node, type Scalar, type YAMLMap } from "yaml";
import { printable } from "../core/words.ts";
import { beginnings, type Key, PROTO, type Slot, type SourceFile, slots, spotAt } from "./positions.ts";
import { OVER_SIZE, type Problems, QUOTE_IT, type Spot, TOO_DEEP } from "./problems.ts";
import { MAPS_OF_PROSE, PROSE } from "./prose.ts";
import { type Allowance, DEEPEST, parseYaml, sourceFile, TAGGED } from "./yaml.ts";

/** What an alias costs beyond its text, so that a flood of tiny ones is refused quickly. */
const ALIAS_BYTES = 64;

/** A map inherits no keys from this. With no prototype at all, V8 would give each map a hash table. */
const BARE = Object.create(null);

/** Reads a YAML or JSON file as plain data, noting each entry's position. Undefined if it is unreadable. */
export function readDocument(name: string, saved: string, problems: Problems, budget: Allowance): unknown {
  const file = sourceFile(name, saved);
  const contents = parseYaml(file, problems, budget);
  if (contents === undefined) return undefined;
  if (!isMap(contents))
    return problems.report(spotAt(file, 0), `A game file is a map of keys, such as "title:" and "rooms:".`);
  return new Reader(file, problems, budget).read(contents, 0, "");
}

class Reader {
  private readonly anchors = new Map<string, Node>();
  private readonly targets = new Map<Alias, Node | undefined>();
  private readonly open = new Set<Node>();
  private aliases = 0;
  /** Whatever in the file could be an alias. */
  private aliased: Set<string> | undefined;

  constructor(
    private readonly file: SourceFile,
    private readonly problems: Problems,
    private readonly budget: Allowance,
  ) {}

  /** `under` is the nearest key above the node. */
  read(node: Node | null, depth: number, under: string): unknown {
    if (node === null) return null;
    if (isAlias(node)) return this.alias(node, depth, under);
    if (node.anchor && this.aliases === 0) this.anchors.set(node.anchor, node);
    if (depth > DEEPEST) this.problems.stop(this.spot(node), TOO_DEEP);
    if (isScalar(node)) return this.scalar(node, under);

    this.open.add(node);
    const places = new Map<Key, Slot>();
    let result: object;
    if (isSeq(node)) {
      result = (node.items as Node[]).map((item, i) => {
        places.set(i, this.slot(item, item));
        return this.read(item, depth + 1, under);
      });
    } else result = this.map(node as YAMLMap<Node | null, Node | null>, places, depth, under);
    this.open.delete(node);
    slots.set(result, places);
    beginnings.set(result, this.slot(node, node));
    return result;
  }

  private map(node: YAMLMap<Node | null, Node | null>, places: Map<Key, Slot>, depth: number, under: string): object {
    const result: Record<string, unknown> = Object.create(BARE);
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
      const read = this.read(value, depth + 1, MAPS_OF_PROSE.has(under) ? "text" : name);
      if (name === "<<") merged.push(...[read].flat().filter((each) => typeof each === "object" && each !== null));
      else if (places.has(name)) this.problems.report(this.spot(key), `"${typed}" appears twice here.`);
      else {
        result[name] = read;
        places.set(name, this.slot(key, value ?? key, value === null));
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

  private scalar(node: Scalar, under: string): unknown {
    const { type, range } = node;
    const lead = node.tag === "!" || node.anchor ? this.swallowedBy(node, under) : "";
    const value = lead === "" ? node.value : `${lead} ${node.source ?? ""}`.trim();
    const end = range?.[1] ?? 0;
    if (PROSE.has(under) && type === "PLAIN" && /^ *#[^\s#]/.test(this.file.text.slice(end, end + 4))) {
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

  /** The start of a text that YAML has taken for a tag or an anchor: the `!` of `! lit`, or `&c.` in `&c. and so on`. */
  private swallowedBy(node: Scalar, under: string): string {
    const { tag, anchor = "", type, source = "" } = node;
    const ambiguous = (message: string): string => {
      this.problems.reportSyntax(this.spot(node), message);
      return "";
    };
    if (tag === "!" && type === "PLAIN") return "!";
    if (tag === "!") return PROSE.has(under) ? "" : ambiguous(TAGGED);
    this.aliased ??= new Set(this.file.text.match(/\*[^\s,[\]{}]+/g));
    if (type !== "PLAIN" || this.aliased.has(`*${anchor}`)) return "";
    if (!/^[\p{L}\p{N}_]+(?:[.-][\p{L}\p{N}_]+)*$/u.test(anchor)) return `&${anchor}`;
    const looksLikeLabel = /^\P{Lu}/u.test(anchor) && /^[\p{Lu}\p{N}“‘]/u.test(source);
    if (!PROSE.has(under) || looksLikeLabel) return "";
    return ambiguous(
      `YAML takes "&${anchor}" for an anchor, which nothing uses. Remove it, or put the whole text in quotes.`,
    );
  }

  private alias(alias: Alias, depth: number, under: string): unknown {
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
      this.problems.stop(this.spot(alias), `With its aliases expanded, the game is ${OVER_SIZE}.`);
    this.aliases++;
    const value = this.read(target, depth, under);
    this.aliases--;
    return value;
  }

  private slot(key: Node, value: Node, stray = false): Slot {
    const typed = isScalar(value) && value.tag !== "!" ? value.source : undefined;
    return { file: this.file, key: key.range?.[0] ?? 0, value: value.range?.[0] ?? 0, typed, stray };
  }

  private spot(node: Node): Spot {
    return spotAt(this.file, node.range?.[0] ?? 0);
  }
}
