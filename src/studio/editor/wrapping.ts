import { RangeSetBuilder } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";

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
export const hangingWrap = [
  EditorView.lineWrapping,
  ViewPlugin.define(
    (view) => ({
      indents: indentsIn(view),
      update({ docChanged, viewportChanged }: ViewUpdate) {
        if (docChanged || viewportChanged) this.indents = indentsIn(view);
      },
    }),
    { decorations: ({ indents }) => indents },
  ),
];
