import type { Content, Files } from "./files.ts";

/** Where a game's files are kept. Others may write there too. It complains in words that follow "because". */
export interface Store {
  /** The folder that the files are in, or undefined if they are only in this browser. */
  readonly folder: string | undefined;
  read(): Promise<Files>;
  /** Writes or removes a file, unless it no longer holds what is `expected`. Says whether it did. */
  swap(path: string, expected: Content | undefined, content: Content | undefined): Promise<boolean>;
  /** Calls back when someone else may have changed a file, or the store has come or gone. Gives a way to stop. */
  watch(onChange: () => void): () => void;
}
