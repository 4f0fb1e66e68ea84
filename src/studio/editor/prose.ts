import { syntaxTree } from "@codemirror/language";
import { RangeSetBuilder } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { SyntaxNode } from "@lezer/common";
import { isProse } from "../../loader/prose.ts";
import { decorating } from "./decorating.ts";

const CODE = Decoration.mark({ attributes: { spellcheck: "false" }, class: "code" });
const SCALARS = new Set(["Literal", "QuotedLiteral", "Anchor", "Alias"]);

function keysAbove(view: EditorView, node: SyntaxNode): string[] {
  const keys: string[] = [];
  for (let outer = node.parent; outer && keys.length < 2; outer = outer.parent) {
    const key = outer.name === "Pair" ? outer.getChild("Key") : null;
    if (key) keys.unshift(view.state.sliceDoc(key.from, key.to));
  }
  return keys;
}

function codeIn(view: EditorView): DecorationSet {
  const marks = new RangeSetBuilder<Decoration>();
  syntaxTree(view.state).iterate({
    ...view.viewport,
    enter({ name, from, to, node }) {
      const isCode = name === "Key" || (SCALARS.has(name) && !isProse(keysAbove(view, node)));
      if (isCode && from < to) marks.add(from, to, CODE);
      return !isCode;
    },
  });
  return marks.finish();
}

/** Turns on the browser's spell checking, and keeps it off keys, ids and conditions, which are also coloured apart from prose. */
export const proseChecking = [EditorView.contentAttributes.of({ spellcheck: "true" }), decorating(codeIn)];
