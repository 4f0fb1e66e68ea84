import { createStore, promisifyRequest, type UseStore } from "idb-keyval";
import { storageFault } from "../../web/storage.ts";

/** The browser's database. Its keys are lists that begin with "game", "file" or "version", and then a game's id. */
const database = createStore("questwright studio", "records");

/** Does something with the database, and turns a failure into words that follow "because". */
export async function stored<T>(action: (database: UseStore) => Promise<T>): Promise<T> {
  try {
    return await action(database);
  } catch (error) {
    throw storageFault(error);
  }
}

/** Every key that begins with a prefix. A list sorts after any string or number. */
export const keysUnder = (...prefix: string[]): IDBKeyRange => IDBKeyRange.bound(prefix, [...prefix, []]);

export const recordsUnder = <T>(...prefix: string[]): Promise<T[]> =>
  stored((use) => use("readonly", (records) => promisifyRequest(records.getAll(keysUnder(...prefix)))));
