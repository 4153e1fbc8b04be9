import { type IDBPDatabase, openDB } from "idb";
import type { Hello, Save } from "../generated/protocol";

/** One game's record and profile. Only Python looks inside them. */
interface Slot {
  /** Changes with every command, which is how one tab notices another. */
  readonly stamp: number;
  readonly record: { readonly log: readonly unknown[] } | null;
  readonly profile: unknown;
}

const STORE = "games";
const EMPTY: Slot = { stamp: 0, record: null, profile: null };

/** Keeps a game in memory and in IndexedDB, and never overwrites what another tab has written. */
export class Shelf {
  /** The truth for this tab, whether or not it could be stored. */
  slot: Slot;
  /** While set, what is stored couldn't be read, and is left alone. */
  isSealed = false;
  private readonly key: string;
  private database: Promise<IDBPDatabase> | null = null;

  constructor(
    readonly game: Hello["game"],
    private readonly onFailure: () => void,
  ) {
    this.key = globalThis.exported?.keyOf(game) ?? game;
    // With no stamp, what a playable copy carries gives way to whatever has been stored since.
    this.slot = { ...EMPTY, ...globalThis.exported?.carried(game) };
  }

  /** Takes up what is stored. Returns whether another tab had changed it. */
  async refresh(): Promise<boolean> {
    if (this.isSealed) return false;
    const stored = await this.attempt((database) => database.get(STORE, this.key));
    return this.adopt(stored);
  }

  /**
   * Returns false, and takes up the other tab's game instead, if that has moved on.
   * `isChange` is false for a save that no other tab needs to hear of.
   */
  async write(save: Save, isChange: boolean): Promise<boolean> {
    const kept = save.keep > 0 ? (this.slot.record?.log.slice(0, save.keep) ?? []) : [];
    const record = { ...(save.head as object), log: [...kept, ...save.append] };
    const next = { stamp: this.slot.stamp, record, profile: save.profile ?? this.slot.profile };
    let isOvertaken = false;
    if (!this.isSealed) {
      await this.attempt(async (database) => {
        const transaction = database.transaction(STORE, "readwrite");
        const write = async () => {
          isOvertaken = this.adopt(await transaction.store.get(this.key));
          if (!isOvertaken) await transaction.store.put({ ...next, stamp }, this.key);
        };
        const stamp = next.stamp + (isChange || next.stamp === 0 ? 1 : 0);
        await Promise.all([write(), transaction.done]);
        next.stamp = stamp;
      });
    }
    if (!isOvertaken) this.slot = next;
    return !isOvertaken;
  }

  /** Leaves what is stored alone, and goes on without it. */
  abandon(): void {
    this.isSealed = true;
    this.slot = EMPTY;
  }

  /** Moves the unreadable data to a key of its own, and stores this tab's game from now on. */
  async setAside(): Promise<void> {
    await this.attempt(async (database) => {
      const transaction = database.transaction(STORE, "readwrite");
      const stored = await transaction.store.get(this.key);
      const next = { ...this.slot, stamp: Math.max(0, stampOf(stored)) + 1 };
      await Promise.all([
        transaction.store.put(stored, `${this.key} set aside ${new Date().toISOString()}`),
        transaction.store.put(next, this.key),
        transaction.done,
      ]);
      this.slot = next;
      this.isSealed = false;
    });
  }

  private adopt(stored: Slot | undefined): boolean {
    if (stored === undefined || stampOf(stored) === this.slot.stamp) return false;
    // Something that isn't a slot goes to Python as a record, to be refused and so kept.
    const isSlot = stampOf(stored) > 0;
    this.slot = isSlot ? stored : { stamp: -1, record: { ...stored, log: [] }, profile: null };
    return true;
  }

  private async attempt<T>(use: (database: IDBPDatabase) => Promise<T>): Promise<T | undefined> {
    try {
      this.database ??= openDB("parlour", 1, {
        upgrade: (database) => database.createObjectStore(STORE),
      });
      return await use(await this.database);
    } catch {
      this.database = null;
      this.onFailure();
      return undefined;
    }
  }
}

function stampOf(stored: Slot | undefined): number {
  return typeof stored?.stamp === "number" && stored.stamp > 0 ? stored.stamp : -1;
}
