/** The browser's IndexedDB database, which has one store of values by key. */

import { type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";

export type Entries = IDBPObjectStore<unknown, ["games"], "games", "readwrite">;

const STORE = "games";

/** What a game's keys start with. */
export function keyOf(game: string): string {
  return (globalThis.exported?.keyPrefix ?? "") + game;
}

let connection: Promise<IDBPDatabase> | null = null;

// WebKit freezes a page that is left along with its transactions, which then block the next page.
// So they are given up, and tried again if the player comes back.
const running = new Set<{ abort(): void }>();
let shown: Promise<unknown> = Promise.resolve();
addEventListener("pagehide", () => {
  shown = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
  for (const transaction of running) abort(transaction);
});

function abort(transaction: { abort(): void }): void {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}

/**
 * Runs `use` in one transaction, and rejects unless all of it was stored. A browser may close the
 * connection of a page that has been idle, so a failure is tried once more on a new one.
 */
export function inTransaction<T>(
  use: (entries: Entries) => Promise<T>,
  durability: IDBTransactionDurability = "default",
): Promise<T> {
  return attempt(use, durability).catch(() => attempt(use, durability));
}

async function attempt<T>(
  use: (entries: Entries) => Promise<T>,
  durability: IDBTransactionDurability,
): Promise<T> {
  await shown;
  try {
    // A new version would wait for every older page to close, since those never give way.
    connection ??= openDB("parlour", 1, {
      upgrade: (database) => database.createObjectStore(STORE),
    });
    const database = await connection;
    await shown;
    const transaction = database.transaction(STORE, "readwrite", { durability });
    running.add(transaction);
    const done = transaction.done.finally(() => running.delete(transaction));
    const using = use(transaction.store);
    // A call that throws, unlike a request that fails, would leave the earlier ones to be stored.
    using.catch(() => abort(transaction));
    const [result] = await Promise.all([using, done]);
    return result;
  } catch (error) {
    connection = null;
    throw error;
  }
}
