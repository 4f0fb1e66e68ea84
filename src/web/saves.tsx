import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { complaintFrom } from "../core/complaint.ts";
import { LIMITS } from "../core/limits.ts";
import { counted } from "../core/words.ts";
import { describeSave, olderAutosaves, survey } from "../story/saves/listing.ts";
import { savedAs } from "../story/saves/store.ts";
import { useSession } from "./context.ts";
import { Button, Dialog, Fields } from "./widgets.tsx";

/** Offers the save as a file, if the browser cannot be relied on to keep it. */
export function KeepAFile(): VNode | null {
  const session = useSession();
  if (session.autosave === undefined || (session.isPersistent && !session.autosave.fault)) return null;
  return (
    <p class="faint">
      This browser may clear its saves, as Safari does after seven days without a visit.{" "}
      <Button onClick={() => session.downloadSave()}>Keep a file</Button>
    </p>
  );
}

export function Saves({ onClose }: { onClose(): void }): VNode {
  const session = useSession();
  const { saves: store, story, game } = session;
  const field = useRef<HTMLInputElement>(null);
  const [told, tell] = useState("");
  const [showsAll, showAll] = useState(false);
  // The page asks for itself, because a sandboxed frame may forbid `confirm`.
  const [doomed, setDoomed] = useState<{ what: string; names: string[] }>();
  const { saves, warnings } = survey(store.storage);
  const older = olderAutosaves(store.storage, saves);
  const shown = saves
    .filter((each) => showsAll || !older.includes(each))
    .map((each) => [each.name, describeSave(each, session.autosave?.name)] as const);
  const howMany = counted(older.length, "older autosave");
  const attempt = (failure: string, action: () => string): void => {
    const complaint = complaintFrom(() => tell(action()));
    if (complaint) tell(`${failure}, because ${complaint}.`);
  };
  const save = (): void => attempt("That was not saved", () => savedAs(store.save(story, field.current?.value ?? "")));
  const restore = (name: string): void =>
    attempt("That cannot be restored", () => {
      const source = store.restore(name);
      session.turnTo(source, `Restored “${name}”.`, source);
      onClose();
      return "";
    });
  const load = async ({ currentTarget }: { currentTarget: HTMLInputElement }): Promise<void> => {
    const [file] = currentTarget.files ?? [];
    if (file) session.loadSave(await file.slice(0, LIMITS.saveBytes + 1).text());
    onClose();
  };
  if (doomed) {
    const remove = (): void => {
      setDoomed(undefined);
      attempt("That was not deleted", () => {
        for (const name of doomed.names) store.storage.remove(name);
        return `Deleted ${doomed.what}.`;
      });
    };
    return (
      <Dialog key="deleting" title={`Delete ${doomed.what} for good?`} onClose={() => setDoomed(undefined)}>
        <div class="stack" data-costly>
          <Button onClick={() => setDoomed(undefined)}>Keep</Button>
          <Button onClick={remove}>Delete</Button>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title="Saves" onClose={onClose}>
      <Fields kind="command-line" onSubmit={save}>
        <input ref={field} aria-label="Name for the save" placeholder="A name, if you like" />
        <Button kind="primary" onClick={save}>
          Save
        </Button>
      </Fields>
      <p role="status">{told || (saves.length === 0 && warnings[0])}</p>
      <ul class="saves">
        {shown.map(([name, detail]) => (
          <li key={name}>
            <span class="words">
              <b>{name}</b>
              <small class="detail">{detail}</small>
            </span>
            <Button aria-label={`Restore ${name}`} onClick={() => restore(name)}>
              Restore
            </Button>
            <Button aria-label={`Delete ${name}`} onClick={() => setDoomed({ what: `“${name}”`, names: [name] })}>
              Delete
            </Button>
          </li>
        ))}
      </ul>
      {older.length > 0 && (
        <div class="chips">
          {!showsAll && <Button onClick={() => showAll(true)}>Show {howMany}</Button>}
          <Button onClick={() => setDoomed({ what: howMany, names: older.map(({ name }) => name) })}>
            Delete {howMany}
          </Button>
        </div>
      )}
      <h3>Files</h3>
      <KeepAFile />
      <p class="faint">
        In a terminal: questwright play {/^[\w-]+$/.test(game.id) ? game.id : "FOLDER"} --restore "{game.title}.json"
      </p>
      <div class="chips">
        <Button onClick={() => session.downloadSave()}>Download this game</Button>
        <label>
          Load a file <input type="file" accept=".json,.save" onChange={load} />
        </label>
      </div>
    </Dialog>
  );
}
