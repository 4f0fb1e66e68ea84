import { statSync } from "node:fs";

const POLL_MS = 25;

function stampOf(path: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
  } catch {
    return "missing";
  }
}

/**
 * Notices changes to a few files. It polls, because the system's own notices miss a file that does not exist yet, one in a
 * folder that does not, and one that is deleted and written again at once.
 */
export class Watcher {
  private readonly stamps = new Map<string, string>();
  private readonly timer: NodeJS.Timeout;

  /** `onChange` is called once the files have been still for a moment, since an editor may write in several steps. */
  constructor(onChange: () => void) {
    let isChanging = false;
    this.timer = setInterval(() => {
      const wasChanging = isChanging;
      isChanging = false;
      for (const [path, old] of this.stamps) {
        const stamp = stampOf(path);
        this.stamps.set(path, stamp);
        isChanging ||= stamp !== old;
      }
      if (wasChanging && !isChanging) onChange();
    }, POLL_MS);
  }

  /** Call this before the file is first read, so that no change can fall between the two. */
  watch(path: string): void {
    if (!this.stamps.has(path)) this.stamps.set(path, stampOf(path));
  }

  close(): void {
    clearInterval(this.timer);
  }
}
