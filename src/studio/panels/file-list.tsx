import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Complaint } from "../../core/complaint.ts";
import { listed } from "../../core/words.ts";
import { isGameFile } from "../../loader/folder.ts";
import { download } from "../../web/download.ts";
import { Button, Dialog, Fields } from "../../web/widgets.tsx";
import { type Files, freePath } from "../files/files.ts";
import { gathered } from "../files/importing.ts";
import type { Studio } from "../studio.ts";
import { useStudio } from "./hooks.ts";
import { Fault, FilePicker } from "./widgets.tsx";

/** Adds files to a game, under names that it does not have yet. */
export async function addFiles({ project }: Studio, picked: File[]): Promise<string> {
  const files = await gathered(picked).catch(({ message }: Error) =>
    Promise.reject(new Complaint(`That cannot be added, because ${message}.`)),
  );
  if (files.size === 0)
    throw new Complaint("A game holds YAML, JSON and text files, and PNG, JPEG, GIF and WebP pictures.");
  const added: Files = new Map();
  const isTaken = (path: string): boolean => project.files.has(path) || added.has(path);
  for (const [path, content] of files) added.set(freePath(path, isTaken), content);
  project.change(added);
  return `Added ${listed([...added.keys()])}.`;
}

export function FileList({ onClose }: { onClose(): void }): VNode {
  const studio = useStudio();
  const { project } = studio;
  const input = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState("");
  const create = (): void => {
    const typed = input.current?.value.trim() ?? "";
    const path = /\.\w+$/.test(typed) ? typed : `${typed}.yaml`;
    const isTaken = [...project.files.keys()].some((each) => each.toLowerCase() === path.toLowerCase());
    if (isTaken || !isGameFile(path)) {
      setFault(isTaken ? `There is already a ${path}.` : "Give it a name such as cellar.yaml.");
      return;
    }
    project.change([
      [
        path,
        /\.ya?ml$/i.test(path)
          ? `# To make this part of the game, list it in ${project.main}:\n#   include: [${path}]\nrooms:\n`
          : "",
      ],
    ]);
    studio.open(path);
    onClose();
  };
  return (
    <Dialog title="Files" onClose={onClose}>
      <ul class="shelf">
        {[...project.files]
          .sort(([a], [b]) => a.localeCompare(b))
          .map(([path, content]) => (
            <li key={path}>
              <span>{path}</span>
              <Button aria-label={`Download ${path}`} onClick={() => download(path.replace(/.*\//, ""), content)}>
                Download
              </Button>
              {path !== project.main && (
                <Button
                  aria-label={`Remove ${path}`}
                  onClick={() => project.change([[path, undefined]], `removing ${path}`)}
                >
                  Remove
                </Button>
              )}
            </li>
          ))}
      </ul>
      <p class="faint">A file that is removed can be brought back under Versions.</p>
      <Fields kind="actions" onSubmit={create}>
        <input ref={input} aria-label="Name of a new file" placeholder="cellar.yaml" autocapitalize="off" />
        <Button onClick={create}>New file</Button>
        <FilePicker multiple onPick={(files) => studio.attempt(() => addFiles(studio, files))}>
          Add files or pictures
        </FilePicker>
      </Fields>
      <Fault text={fault} />
    </Dialog>
  );
}
