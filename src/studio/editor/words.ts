import type { EditorState } from "@codemirror/state";
import type { Tooltip } from "@codemirror/view";
import { best } from "../../core/collections.ts";
import { capitalised, withArticle } from "../../core/words.ts";
import { isProse } from "../../loader/prose.ts";
import type { Definition } from "../source/compiler.ts";
import { positionAfter } from "../source/position.ts";
import { helpFor, keysAt } from "../source/schema.ts";

/** The word at an offset, which may be an id with hyphens in it. */
function wordAt(state: EditorState, at: number): { from: number; to: number; text: string } | undefined {
  const line = state.doc.lineAt(at);
  const all = [...line.text.matchAll(/[\p{L}\p{N}\p{M}_]+(?:-[\p{L}\p{N}\p{M}_]+)*/gu)];
  const spans = all.map(({ 0: text, index }) => ({
    from: line.from + index,
    to: line.from + index + text.length,
    text,
  }));
  return spans.find(({ from, to }) => from <= at && at <= to);
}

/** The id at an offset. Of several with one name, it is the one declared there, or else one of the kind that the line mentions. */
export function definitionAt(
  state: EditorState,
  at: number,
  file: string,
  definitions: Definition[],
): Definition | undefined {
  const [word, line] = [wordAt(state, at), state.doc.lineAt(at)];
  const named = definitions.filter(({ id }) => id === word?.text);
  return best(
    named,
    (each) => 2 * Number(each.file === file && each.line === line.number) + Number(line.text.includes(each.kind)),
  );
}

/** What the format says of a key, or what an id is and where it is declared. */
export function helpAt(state: EditorState, at: number, file: string, definitions: Definition[]): Tooltip | null {
  const word = wordAt(state, at);
  if (word === undefined) return null;
  const { path } = positionAfter(state.sliceDoc(0, word.from));
  const isKey = state.sliceDoc(word.to, word.to + 1) === ":" && keysAt(path).includes(word.text);
  const defined = isProse(path) ? undefined : definitionAt(state, at, file, definitions);
  const named =
    defined &&
    `${capitalised(withArticle(defined.kind))}, at ${defined.file}:${defined.line}. F12 goes there, and F2 renames it.`;
  const textContent = isKey ? helpFor([...path, word.text]) : named;
  if (textContent === undefined) return null;
  const create = (): { dom: HTMLElement } => ({
    dom: Object.assign(document.createElement("p"), { className: "help", textContent }),
  });
  return { pos: word.from, end: word.to, above: true, create };
}
