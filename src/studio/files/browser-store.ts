import { update } from "idb-keyval";
import { recordsUnder, stored } from "./database.ts";
import { type Content, isSame } from "./files.ts";
import type { Store } from "./store.ts";

interface Kept {
  path: string;
  content: Content | undefined;
}

/** Keeps a game in the browser's database, and tells other tabs of each change. */
export function browserStore(game: string): Store {
  const channel = new BroadcastChannel(`questwright studio ${game}`);
  return {
    folder: undefined,
    async read() {
      const kept = await recordsUnder<Kept>("file", game);
      return new Map(kept.flatMap(({ path, content }) => (content === undefined ? [] : [[path, content]])));
    },
    async swap(path, expected, content) {
      let isDone = false;
      const swapped = (old: Kept | undefined): Kept => {
        isDone = isSame(old?.content, expected);
        return { path, content: isDone ? content : old?.content };
      };
      await stored((database) => update(["file", game, path], swapped, database));
      channel.postMessage(path);
      return isDone;
    },
    watch(onChange) {
      channel.onmessage = onChange;
      return () => channel.close();
    },
  };
}
