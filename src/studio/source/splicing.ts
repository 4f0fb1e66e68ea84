import { isMap, isScalar, type Node, type Pair, parseDocument, stringify, type YAMLMap } from "yaml";
import { Complaint } from "../../core/complaint.ts";
import type { Edit } from "../files/files.ts";
import type { Location } from "./compiler.ts";

type Entry = Pair<Node, Node | null>;
type Mapping = YAMLMap<Node, Node | null>;

/** A text as YAML nodes, which know their offsets. */
export const parsed = (text: string): ReturnType<typeof parseDocument> => parseDocument(text, { uniqueKeys: false });

/** The offset of a place in a text. */
export function offsetOf(text: string, { line, column = 1 }: Omit<Location, "file">): number {
  let start = 0;
  for (let left = line - 1; left > 0; left--) start = text.indexOf("\n", start) + 1;
  return start + column - 1;
}

const [startOf, endOf] = [(node: Node): number => node.range?.[0] ?? 0, (node: Node): number => node.range?.[1] ?? 0];
const columnAt = (text: string, offset: number): number => offset - text.lastIndexOf("\n", offset - 1) - 1;
const inserting = (at: number, insert: string): Edit => ({ from: at, to: at, insert });

/** The end of the line on which something ends, after any comment. */
function lineEndAfter(text: string, end: number): number {
  const next = text.indexOf("\n", text.slice(0, end).trimEnd().length);
  return next < 0 ? text.length : next;
}

const asBlock = (entry: object, indent: number): string =>
  `\n${stringify(entry, { lineWidth: 0 }).trimEnd()}`.replaceAll("\n", `\n${" ".repeat(indent)}`);

function appended(text: string, map: Mapping, entry: object, isJson: boolean): Edit {
  const last = map.items.at(-1);
  const end = last ? endOf(last.value ?? last.key) : startOf(map) + 1;
  if (!map.flow)
    return inserting(lineEndAfter(text, end), asBlock(entry, columnAt(text, startOf((map.items[0] as Entry).key))));
  const whole = isJson ? JSON.stringify(entry) : stringify(entry, { collectionStyle: "flow", lineWidth: 0 });
  const inner = whole.trim().slice(1, -1).trim();
  return inserting(end, last ? `, ${inner}` : ` ${inner} `);
}

/** The one insertion that puts a value at a path, making any maps on the way. It complains if there is a value there already. */
export function insertion(text: string, path: string[], value: unknown): Edit {
  const nested = (steps: string[]): object => steps.reduceRight((inner, key) => ({ [key]: inner }), value) as object;
  const isJson = /^\s*\{\s*"/.test(text);
  let map = parsed(text).contents as Mapping;
  for (const [depth, step] of path.entries()) {
    if (!isMap(map)) break;
    const entry = map.items.find(({ key }) => isScalar(key) && String(key.source) === step);
    if (entry === undefined) return appended(text, map, nested(path.slice(depth)), isJson);
    if (depth === path.length - 1) throw new Complaint(`"${step}" is there already.`);
    const isEmpty = isScalar(entry.value) && entry.value.source === "" && entry.value.type === "PLAIN";
    if (isEmpty && !map.flow)
      return inserting(
        lineEndAfter(text, endOf(entry.key)),
        asBlock(nested(path.slice(depth + 1)), columnAt(text, startOf(entry.key)) + 2),
      );
    map = entry.value as Mapping;
  }
  throw new Complaint(`"${path.slice(0, -1).join(": ")}" is not written out as a map of keys, so add this by hand.`);
}
