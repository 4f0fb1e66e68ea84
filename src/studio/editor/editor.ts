import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { foldGutter, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { Annotation, EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLine, hoverTooltip, keymap, lineNumbers, type ViewUpdate } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Edit } from "../files/files.ts";
import type { Definition, Location } from "../source/compiler.ts";
import { completionsAt, type Vocabulary } from "./completion.ts";
import { indenting } from "./indenting.ts";
import { proseChecking } from "./prose.ts";
import { definitionAt, helpAt } from "./words.ts";
import { hangingWrap } from "./wrapping.ts";

/** Something to mark in the source. */
export interface Mark extends Location, Pick<Diagnostic, "message" | "severity" | "actions"> {}

/** What the editor needs from the studio. */
export interface EditorHost {
  vocabulary(): Vocabulary;
  onEdit(file: string, edits: Edit[]): void;
  goTo(location: Location): void;
  rename(definition: Definition | undefined): void;
}

/** On a change that the files already have. */
const mirrored = Annotation.define<true>();

/** The one edit that turns one text into another, so that a cursor outside it stays put. */
function difference(old: string, text: string): Edit {
  let [from, tail] = [0, 0];
  const most = Math.min(old.length, text.length);
  while (from < most && old[from] === text[from]) from++;
  while (from + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}

/** CodeMirror over one file at a time. Each keeps its own cursor and its own history. */
export class Editor {
  readonly view = new EditorView();
  private file = "";
  private readonly states = new Map<string, EditorState>();

  constructor(private readonly host: EditorHost) {
    // The verdict grows upwards, and must not cover what is being typed.
    const { view } = this;
    new ResizeObserver(() => view.hasFocus && view.dispatch({ scrollIntoView: true })).observe(view.dom);
  }

  /** Shows a file, which may have changed since it was last shown. */
  show(file: string, text: string): void {
    const { view } = this;
    if (file !== this.file) {
      this.states.set(this.file, view.state);
      this.file = file;
      view.setState(this.states.get(file) ?? EditorState.create({ doc: text, extensions: this.extensions(file) }));
      view.dispatch({ scrollIntoView: true });
    }
    const shown = view.state.doc.toString();
    if (shown !== text) view.dispatch({ changes: difference(shown, text), annotations: mirrored.of(true) });
  }

  reveal(location: Location): void {
    const anchor = this.offsetOf(location);
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.view.focus();
  }

  mark(marks: Mark[]): void {
    const { state } = this.view;
    const diagnostics = marks
      .filter(({ file }) => file === this.file)
      .map(({ message, severity, actions, ...location }) => {
        const from = this.offsetOf(location);
        const to = (location.column && state.wordAt(from)?.to) || state.doc.lineAt(from).to;
        return { from, to, message, severity, actions };
      });
    this.view.dispatch(setDiagnostics(state, diagnostics));
  }

  /** The id at the cursor. */
  definition(at = this.view.state.selection.main.head): Definition | undefined {
    return definitionAt(this.view.state, at, this.file, this.host.vocabulary().definitions);
  }

  /** Says whether there was an id to follow. */
  goToDefinition(at?: number): boolean {
    const definition = this.definition(at);
    if (definition) this.host.goTo(definition);
    return definition !== undefined;
  }

  /** With no column, it is where the line's text begins. */
  private offsetOf({ line, column }: Location): number {
    const { doc } = this.view.state;
    const { from, to, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    return Math.min(to, from + (column ? column - 1 : text.search(/\S|$/)));
  }

  private report({ changes, transactions }: ViewUpdate): void {
    if (changes.empty || transactions.some((each) => each.annotation(mirrored))) return;
    const edits: Edit[] = [];
    changes.iterChanges((from, to, _, __, inserted) => edits.push({ from, to, insert: inserted.toString() }));
    this.host.onEdit(this.file, edits);
  }

  private extensions(file: string): Extension {
    const { host } = this;
    const rename = (): boolean => {
      host.rename(this.definition());
      return true;
    };
    const forSource = [
      yaml(),
      indenting,
      foldGutter(),
      syntaxHighlighting(classHighlighter),
      proseChecking,
      autocompletion({ icons: false, override: [(context) => completionsAt(context, host.vocabulary())] }),
      hoverTooltip(({ state }, at) => helpAt(state, at, file, host.vocabulary().definitions)),
      keymap.of([
        { key: "F12", run: () => this.goToDefinition(), preventDefault: true },
        { key: "F2", run: rename },
        { key: "Tab", run: acceptCompletion },
        indentWithTab,
      ]),
      EditorView.domEventHandlers({
        mousedown: (event, view) =>
          (event.ctrlKey || event.metaKey) && this.goToDefinition(view.posAtCoords(event, false)),
      }),
    ];
    return [
      lineNumbers(),
      lintGutter(),
      /\.(?:txt|md)$/i.test(file) ? [] : forSource,
      history(),
      highlightActiveLine(),
      highlightSelectionMatches(),
      keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
      hangingWrap,
      EditorView.contentAttributes.of({ "aria-label": "Source", tabindex: "0" }),
      EditorView.updateListener.of((update) => this.report(update)),
    ];
  }
}
