import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { isProse } from "../../loader/prose.ts";
import { ARGUMENTS } from "../../loader/world/questions.ts";
import { TRAITS } from "../../rules/world/world.ts";
import type { Definition } from "../source/compiler.ts";
import { type Position, positionAfter } from "../source/position.ts";
import { helpFor, keysAt, valuesAt } from "../source/schema.ts";

/** What a game has that can be named, as far as the last compilation knows. */
export interface Vocabulary {
  definitions: Definition[];
  verbs: string[];
  directions: string[];
}

/** The kinds of id that a key's value names. Under any other key it may be any. */
const VALUES = new Map(
  Object.entries({
    in: "room thing region",
    to: "room conversation",
    start: "room cave timer",
    stop: "timer",
    door: "thing",
    key: "thing",
    kind: "kind",
    exits: "room",
    move: "room thing",
    on: "thing kind",
    after: "thing kind choice",
    talk: "conversation",
    conversation: "conversation",
    fight: "enemy",
    foes: "enemy",
    route: "room",
    wanders: "room region",
    travels: "room region",
  }),
);
/** The kinds of id that are the keys of a map. */
const KEYS = new Map(
  Object.entries({
    set: "variable",
    add: "variable",
    move: "thing",
    mark: "thing",
    unmark: "thing",
    gain: "item",
    spend: "item",
    drops: "item",
  }),
);
const PLACES = ["player", "here", "nowhere"];
const CONDITIONS = new Set(["if", "dark", "follows", "while", "conditions", "set", "add"]);
const WORD = /[\p{L}\p{N}_-]*$/u;

const words = (labels: readonly string[], detail: string): Completion[] =>
  labels.map((label) => ({ label, detail, boost: -1 }));

const idsOf = ({ definitions }: Vocabulary, kinds?: string): Completion[] =>
  definitions
    .filter(({ kind }) => kinds?.split(" ").includes(kind) ?? true)
    .map(({ id, kind }) => ({ label: id, detail: kind }));

function inCondition(vocabulary: Vocabulary, before: string): Completion[] {
  if (/\bis (?:not )?$/.test(before)) return words(TRAITS, "trait");
  const [first] = ARGUMENTS.get(/(\w+)\($/.exec(before)?.[1] ?? "") ?? [];
  if (first) return idsOf(vocabulary, first === "room" ? "room region" : `${first} kind item`);
  const questions = [...ARGUMENTS].map(([label, takes]) => ({
    label,
    detail: `(${takes.join(", ")})`,
    apply: `${label}(`,
  }));
  return [...idsOf(vocabulary), ...questions, ...words(["and", "or", "not", "is", "in", ...PLACES], "")];
}

function keyOptions(vocabulary: Vocabulary, path: Position["path"]): Completion[] {
  const under = String(path.at(-1));
  const own = under === "exits" ? words(vocabulary.directions, "direction") : idsOf(vocabulary, KEYS.get(under) ?? "");
  const fixed = keysAt(path).map((label) => ({ label, info: helpFor([...path, label]) }));
  return [...fixed, ...(valuesAt(path).hasOwnKeys ? own : [])].map((each) => ({ ...each, apply: `${each.label}: ` }));
}

/** `before` is the rest of the line before the word that is being typed. */
function valueOptions(vocabulary: Vocabulary, path: Position["path"], before: string): Completion[] {
  const { words: fixed, takesText } = valuesAt(path);
  const [key = "", outer = ""] = path.filter((step) => step !== 0).reverse();
  if (!takesText) return words(fixed, "");
  if (isProse(path))
    return /\{[^{}:|]*$/.test(before.replace(/^.*?\w: /, "")) && !/: [^{]*$/.test(before)
      ? inCondition(vocabulary, before)
      : [];
  if (CONDITIONS.has(key) || CONDITIONS.has(outer)) return [...inCondition(vocabulary, before), ...words(fixed, "")];
  const isPattern = path[0] === "rules" && (key === "on" || key === "after");
  if (isPattern && /[:[,-]\s*"?$/.test(before)) return words(["any", ...vocabulary.verbs], "verb");
  if (isPattern && /\bgo $/.test(before)) return words(vocabulary.directions, "direction");
  const kinds = VALUES.get(key) ?? VALUES.get(outer);
  if (
    kinds === undefined &&
    /^(?:id|aka|icon|art|article|file|include|verbs|directions|palette)$/.test(`${path[0] === "verbs" ? "verbs" : key}`)
  )
    return [];
  return [...idsOf(vocabulary, kinds), ...words(key === "in" || outer === "move" ? PLACES : fixed, "")];
}

/** Offers the format's keys and words, and the game's own ids. */
export function completionsAt(
  { state, pos, explicit }: CompletionContext,
  vocabulary: Vocabulary,
): CompletionResult | null {
  const line = state.sliceDoc(state.doc.lineAt(pos).from, pos);
  const before = line.slice(0, line.search(WORD)) + (/^-$/.test(line.match(WORD)?.[0] ?? "") ? "-" : "");
  const from = pos - (line.length - before.length);
  if ((from === pos && !explicit) || /(?:^|\s)#/.test(before)) return null;
  const { path, mayBeKey } = positionAfter(state.sliceDoc(0, from));
  const keys = mayBeKey && /(?:^|[-{,])\s*$/.test(before) ? keyOptions(vocabulary, path) : [];
  const options = keys.length > 0 ? keys : valueOptions(vocabulary, path, before);
  return { from, options, validFor: /^[\p{L}\p{N}_-]*$/u };
}
