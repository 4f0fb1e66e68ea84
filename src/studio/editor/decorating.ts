import { syntaxTree } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { type DecorationSet, type EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";

/** Decorates the part of a file that is in view, and again whenever that or its syntax tree changes. */
export const decorating = (decorate: (view: EditorView) => DecorationSet): Extension =>
  ViewPlugin.define(
    (view) => ({
      marks: decorate(view),
      update({ docChanged, viewportChanged, state, startState }: ViewUpdate) {
        if (docChanged || viewportChanged || syntaxTree(state) !== syntaxTree(startState)) this.marks = decorate(view);
      },
    }),
    { decorations: ({ marks }) => marks },
  );
