import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { complaintFrom } from "../core/complaint.ts";
import { LIMITS } from "../core/limits.ts";
import { savedAs, survey } from "../story/shelf.ts";
import { useSession } from "./context.ts";
import { Button, Dialog } from "./widgets.tsx";

export function Saves({ onClose }: { onClose(): void }): VNode {
  const session = useSession();
  const { shelf, story } = session;
  const [told, tell] = useState("");
  const { saves, warnings } = survey(shelf.storage);
  const attempt = (failure: string, action: () => string): void => {
    const complaint = complaintFrom(() => tell(action()));
    if (complaint) tell(`${failure}, because ${complaint}.`);
  };
  const save = (event: SubmitEvent): void => {
    event.preventDefault();
    const typed = new FormData(event.target as HTMLFormElement).get("name") as string;
    attempt("That was not saved", () => savedAs(shelf.save(story, typed)));
  };
  const restore = (name: string): void =>
    attempt("That cannot be restored", () => {
      session.resume(shelf.restore(name), `Restored “${name}”.`);
      onClose();
      return "";
    });
  const remove = (name: string): void => {
    if (confirm(`Delete “${name}” for good?`))
      attempt("That was not deleted", () => {
        shelf.storage.remove(name);
        return `Deleted “${name}”.`;
      });
  };
  const load = async ({ currentTarget }: { currentTarget: HTMLInputElement }): Promise<void> => {
    const [file] = currentTarget.files ?? [];
    if (file) session.loadSave(await file.slice(0, LIMITS.saveBytes + 1).text());
    onClose();
  };
  return (
    <Dialog title="Saves" onClose={onClose}>
      <form class="command-line" onSubmit={save}>
        <input name="name" aria-label="Name for the save" placeholder="A name, if you like" />
        <button type="submit" class="primary">
          Save
        </button>
      </form>
      <p role="status">{told || (saves.length === 0 && warnings[0])}</p>
      <ul class="saves">
        {saves.map((each) => (
          <li key={each.name}>
            <span class="words">
              <b>{each.name}</b>
              <small class="detail">{"fault" in each ? `Cannot be read: ${each.fault}` : each.summary}</small>
            </span>
            <Button aria-label={`Restore ${each.name}`} onClick={() => restore(each.name)}>
              Restore
            </Button>
            <Button aria-label={`Delete ${each.name}`} onClick={() => remove(each.name)}>
              Delete
            </Button>
          </li>
        ))}
      </ul>
      <h3>Files</h3>
      <p class="faint">In a terminal: questwright play GAME --restore FILE</p>
      <div class="chips">
        <Button onClick={() => session.downloadSave()}>Download this game</Button>
        <label>
          Load a file <input type="file" accept=".json" onChange={load} />
        </label>
      </div>
    </Dialog>
  );
}
