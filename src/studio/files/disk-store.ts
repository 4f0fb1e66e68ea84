import { Complaint } from "../../core/complaint.ts";
import { isGameFile } from "../../loader/folder.ts";
import { Allowance } from "./allowance.ts";
import { bytesOf, type Content, contentIn, isSame } from "./files.ts";
import type { Store } from "./store.ts";

/** The parts of the File System Access API that only some browsers have. */
export interface Directory extends FileSystemDirectoryHandle {
  requestPermission(options: { mode: "readwrite" }): Promise<PermissionState>;
}

const picker = (globalThis as { showDirectoryPicker?(options: { mode: "readwrite" }): Promise<Directory> })
  .showDirectoryPicker;

export const canPickFolder = picker !== undefined;

/** Undefined if the author thinks better of it. */
export const pickFolder = async (): Promise<Directory | undefined> =>
  picker?.({ mode: "readwrite" }).catch(() => undefined);

const POLL_MS = 700;
const REASONS: Record<string, string> = {
  QuotaExceededError: "the disk is full",
  NotAllowedError: "the browser no longer has leave to write to the folder",
  NotFoundError: "the folder has gone",
};

const guarded = <T>(action: Promise<T>): Promise<T> =>
  action.catch(({ name, message }: Error) => Promise.reject(new Complaint(REASONS[name] ?? message)));

async function* filesIn(directory: FileSystemDirectoryHandle, within = ""): AsyncGenerator<[string, File]> {
  for await (const [name, handle] of directory) {
    const path = within + name;
    if (handle.kind === "file" && isGameFile(path)) yield [path, await handle.getFile()];
    else if (handle.kind === "directory" && isGameFile(`${path}/game.yaml`)) yield* filesIn(handle, `${path}/`);
  }
}

async function listing(root: Directory): Promise<[string, File][]> {
  const found: [string, File][] = [];
  const allowance = new Allowance();
  for await (const [path, file] of filesIn(root)) {
    allowance.spend(file.size);
    found.push([path, file]);
  }
  return found;
}

async function swap(root: Directory, path: string, expected?: Content, content?: Content): Promise<boolean> {
  const steps = path.split("/");
  const name = steps.pop() as string;
  let folder: FileSystemDirectoryHandle = root;
  for (const step of steps) folder = await folder.getDirectoryHandle(step, { create: true });
  const old = await folder.getFileHandle(name).catch(() => undefined);
  if (!isSame(old && (await contentIn(await old.getFile())), expected)) return false;
  if (content === undefined) await folder.removeEntry(name);
  else {
    // The browser writes a draft, which replaces the file only when it is whole.
    const draft = await (await folder.getFileHandle(name, { create: true })).createWritable();
    await draft.write(bytesOf(content));
    await draft.close();
  }
  return true;
}

/** Keeps a game in a real folder that the author has picked. */
export const diskStore = (root: Directory): Store => ({
  folder: root.name,
  async read() {
    const found = await guarded(listing(root));
    return new Map(
      await guarded(Promise.all(found.map(async ([path, file]) => [path, await contentIn(file)] as const))),
    );
  },
  swap: (path, expected, content) => guarded(swap(root, path, expected, content)),
  watch(onChange) {
    let before: string | undefined;
    const timer = setInterval(async () => {
      const found = await listing(root).catch(() => []);
      const stamp = found.map(([path, { size, lastModified }]) => `${path} ${size} ${lastModified}`).join();
      if (stamp !== before) onChange();
      before = stamp;
    }, POLL_MS);
    return () => clearInterval(timer);
  },
});
