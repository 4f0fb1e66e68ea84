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
      isChanging = [...this.stamps].filter(([path, stamp]) => this.watch(path) !== stamp).length > 0;
      if (!wasChanging || isChanging) return;
      this.stamps.clear();
      onChange();
    }, POLL_MS);
  }

  /** Call this before reading the file, and again after each change. */
  watch(path: string): string {
    const stamp = stampOf(path);
    this.stamps.set(path, stamp);
    return stamp;
  }

  close(): void {
    clearInterval(this.timer);
  }
}
