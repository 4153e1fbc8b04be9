/** The browser's IndexedDB database, which has one store of values by key. */

import { type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";

export type Store = IDBPObjectStore<unknown, ["games"], "games", "readwrite">;

const STORE = "games";

let connection: Promise<IDBPDatabase> | null = null;

/**
 * Runs `use` in one transaction, and rejects unless all of it was stored. A browser may close the
 * connection of a page that has been idle, so a failure is tried once more on a new one.
 */
export function inTransaction<T>(use: (store: Store) => Promise<T>): Promise<T> {
  return attempt(use).catch(() => attempt(use));
}

async function attempt<T>(use: (store: Store) => Promise<T>): Promise<T> {
  try {
    connection ??= openDB("parlour", 1, {
      upgrade: (database) => database.createObjectStore(STORE),
    });
    const transaction = (await connection).transaction(STORE, "readwrite");
    const [result] = await Promise.all([use(transaction.store), transaction.done]);
    return result;
  } catch (error) {
    connection = null;
    throw error;
  }
}
