import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { listed } from "../../core/words.ts";
import { allIcons } from "../../publishing/icons.ts";
import { App } from "../../web/app.tsx";
import { useRedraw } from "../../web/context.ts";
import { coloursOf } from "../../web/palette.ts";
import { Button } from "../../web/widgets.tsx";
import { canPickFolder } from "../files/disk-store.ts";
import type { Library } from "../library.ts";
import type { Studio } from "../studio.ts";
import { FileList } from "./file-list.tsx";
import { StudioContext, useStudio } from "./hooks.ts";
import { downloadSource, Publish, SCHEMA_FILE } from "./publish.tsx";
import { Rename } from "./rename.tsx";
import { Tools } from "./tools.tsx";
import { Verdict } from "./verdict.tsx";
import { Versions } from "./versions.tsx";
import { Tabs } from "./widgets.tsx";

const DIALOGS = { Files: FileList, Versions, Publish };

function SaveStatus({ library }: { library: Library }): VNode {
  const studio = useStudio();
  const { store, fault, unsaved } = studio.project;
  const where =
    store.folder === undefined ? "Saved in this browser only" : `Saved in ${store.folder.replace(/.*[/\\](?=.)/, "")}`;
  const said = unsaved.length > 0 ? "Saving…" : where;
  return (
    <>
      <span class={fault ? "saved bad" : "saved faint"} title={store.folder}>
        {fault ? "Not saved" : said}
      </span>
      {store.folder === undefined && canPickFolder && (
        <Button onClick={() => studio.attempt(() => library.saveToFolder())}>Save to a folder</Button>
      )}
      {store.folder === undefined && !canPickFolder && (
        <Button onClick={() => studio.attempt(() => downloadSource(studio))}>Download a copy</Button>
      )}
    </>
  );
}

function Notices(): VNode {
  const studio = useStudio();
  const { project, notice } = studio;
  const dismiss = (): void => {
    project.conflicts = [];
    studio.attempt(() => "");
  };
  const copies = project.conflicts.map((path) => `"${path}"`);
  return (
    <div class="notices-bar" role="status">
      {project.fault && project.unsaved.length > 0 && (
        <p class="bad">
          Your last edits are not saved, because {project.fault}.{" "}
          <Button onClick={() => studio.attempt(() => downloadSource(studio))}>Download the source</Button>
        </p>
      )}
      {(notice || copies.length > 0) && (
        <p>
          {copies.length > 0 &&
            `A file was changed in two places at once, and both versions are kept. The other is ${listed(copies)}. `}
          {notice} <Button onClick={dismiss}>Dismiss</Button>
        </p>
      )}
    </div>
  );
}

function SourcePane(): VNode {
  const studio = useStudio();
  const { project, editor, file } = studio;
  const holder = useRef<HTMLDivElement>(null);
  const isText = typeof project.files.get(file) !== "object";
  useLayoutEffect(() => void holder.current?.append(editor.view.dom), []);
  const rank = (path: string): number => (path === project.main ? -1 : path.split("/").length);
  const names = [...project.files.keys()]
    .filter((path) => path !== SCHEMA_FILE)
    .sort((a, b) => rank(a) - rank(b) || a.localeCompare(b));
  const follow = (): string =>
    editor.goToDefinition() ? "" : "Put the cursor on an id to go to where it is declared.";
  return (
    <section class="source" aria-label="Editor">
      <div class="strip">
        <Tabs label="Open file" names={names} chosen={file} onChoose={(path) => studio.open(path)} />
        <Button onClick={() => studio.attempt(follow)}>Go to id</Button>
        <Button onClick={() => studio.askToRename(editor.definition())}>Rename id</Button>
      </div>
      <div class="editor" ref={holder} hidden={!isText} />
      {!isText && (
        <p class="editor faint">This file is a picture, or is not UTF-8 text, so it cannot be edited here.</p>
      )}
      <Verdict />
    </section>
  );
}

function PlayPane(): VNode {
  const studio = useStudio();
  const { playtest } = studio;
  // The game draws itself, and must not be drawn again for each keystroke in the editor.
  const screen = useMemo(() => playtest && <App page={{ session: playtest, icons: allIcons() }} />, [playtest]);
  const onClick = ({ target }: MouseEvent): void => {
    const line = (target as Element).closest(".exchange > :not(.typed)");
    if (!line || !getSelection()?.isCollapsed) return;
    // The log may show only the newest exchanges, so they are counted from the end.
    const shown = [...(line.closest(".log")?.querySelectorAll(".exchange") ?? [])];
    const exchange = playtest?.exchanges.at(shown.indexOf(line.parentElement as Element) - shown.length);
    studio.trace(line.textContent, exchange?.events);
  };
  return (
    // biome-ignore lint/a11y: the Why tool leads from each line to its source by keyboard.
    <div class="playtest" style={playtest && coloursOf(playtest.game)} onClick={onClick}>
      {screen ?? (
        <main class="farewell">
          <h1>{studio.isStale ? "Loading…" : "Waiting for a game that loads"}</h1>
        </main>
      )}
    </div>
  );
}

/** An open game: its source, the game itself, and the tools. */
export function Workspace({ studio, library }: { studio: Studio; library: Library }): VNode {
  const [dialog, setDialog] = useState<keyof typeof DIALOGS>();
  const Opened = dialog && DIALOGS[dialog];
  studio.onChange = useRedraw();
  return (
    <StudioContext.Provider value={studio}>
      <div class="studio">
        <nav aria-label="Studio">
          <div class="bar">
            {!library.token && <Button onClick={() => library.leave()}>‹ Games</Button>}
            <b class="name">{studio.game?.title ?? studio.project.main}</b>
            <SaveStatus library={library} />
            {(["Files", "Versions", "Publish"] as const).map((name) => (
              <Button key={name} kind={name === "Publish" ? "primary" : undefined} onClick={() => setDialog(name)}>
                {name}
              </Button>
            ))}
          </div>
          <Notices />
          {Opened && <Opened onClose={() => setDialog(undefined)} />}
          {studio.renaming && <Rename definition={studio.renaming} />}
        </nav>
        <SourcePane />
        <PlayPane />
        <Tools />
      </div>
    </StudioContext.Provider>
  );
}
