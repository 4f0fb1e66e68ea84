/** Six letters and digits that differ each time. Only a client may call this: for a fresh seed, or to name a run. */
export const randomTag = (): string => Math.random().toString(36).slice(2, 8).padEnd(6, "0");
