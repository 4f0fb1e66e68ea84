import { RangeSetBuilder } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import { decorating } from "./decorating.ts";

function indentsIn({ state: { doc }, viewport }: EditorView): DecorationSet {
  const lines = new RangeSetBuilder<Decoration>();
  for (let at = viewport.from; at <= viewport.to; at = doc.lineAt(at).to + 1) {
    const { from, text } = doc.lineAt(at);
    const style = `--indent: ${Math.min(text.search(/[^ ]|$/) + 2, 24)}ch`;
    lines.add(from, from, Decoration.line({ attributes: { style } }));
  }
  return lines.finish();
}

/** Wraps long lines under their own indentation, since in YAML text at the margin would look like a new section. */
export const hangingWrap = [EditorView.lineWrapping, decorating(indentsIn)];
