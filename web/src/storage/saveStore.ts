import { signal } from "@preact/signals";
import type { Hello, Replaced, Save } from "../generated/protocol";
import { inTransaction, type Store } from "./database";

/** One game's record and profile. Only Python looks inside them. */
interface Slot {
  /** Changes with every command, which is how one tab notices another. */
  readonly stamp: number;
  readonly record: { readonly log: readonly unknown[] } | null;
  readonly profile: unknown;
}

export interface ReplacedGame extends Replaced {
  /** When it was replaced, in milliseconds since 1970. */
  readonly at: number;
}

const EMPTY: Slot = { stamp: 0, record: null, profile: null };
const REPLACED_KEPT = 10;

/** Keeps a game in memory and in IndexedDB, and never overwrites what another tab has written. */
export class Shelf {
  /** The truth for this tab, whether or not it could be stored. */
  slot: Slot;
  /** The games that were last thrown away, latest first. */
  readonly replaced = signal<readonly ReplacedGame[]>([]);
  /** While set, what is stored couldn't be read, and is left alone. */
  isSealed = false;
  readonly key: string;
  private readonly replacedKey: string;
  /** Whether the latest save reached the database. */
  isStored = true;

  constructor(
    readonly game: Hello["game"],
    private readonly onFailure: () => void,
  ) {
    this.key = globalThis.exported?.keyOf(game) ?? game;
    this.replacedKey = `${this.key} replaced`;
    // With no stamp, what a playable copy carries gives way to whatever has been stored since.
    this.slot = { ...EMPTY, ...globalThis.exported?.carried(game) };
  }

  /**
   * Takes up what is stored. Returns whether another tab had changed the game.
   * Another tab's running clock is saved under the same stamp, so only `withClocks` takes that up.
   */
  async refresh({ withClocks = false } = {}): Promise<boolean> {
    if (this.isSealed) return false;
    const stored = await this.attempt(async (store) => {
      this.replaced.value = (await store.get(this.replacedKey)) ?? this.replaced.value;
      return store.get(this.key);
    });
    if (withClocks && this.isStored && stored?.stamp > 0 && !this.isAnotherTabs(stored)) {
      this.slot = stored;
    }
    return this.adopt(stored);
  }

  /** Takes up the game as Python has opened it, and stores it if it is new. Returns as `write`. */
  async open(save: Save): Promise<boolean> {
    if (this.slot.stamp === 0 || this.slot.record === null) return this.write(save, true);
    this.slot = this.after(save);
    return true;
  }

  /**
   * Returns false, and takes up the other tab's game instead, if that has moved on.
   * `isChange` is false for a save that no other tab needs to hear of.
   */
  async write(save: Save, isChange: boolean): Promise<boolean> {
    const next = this.after(save);
    const stamped = { ...next, stamp: next.stamp + (isChange ? 1 : 0) };
    const replaced = save.replaced && this.withReplaced(save.replaced);
    const outcome = await this.attempt(async (store) => {
      const stored = await store.get(this.key);
      if (this.isAnotherTabs(stored)) return { stored };
      if (replaced) await store.put(replaced, this.replacedKey);
      await store.put(stamped, this.key);
      return { stored: undefined };
    });
    if (this.adopt(outcome?.stored)) return false;
    this.isStored = outcome !== undefined;
    this.slot = this.isStored ? stamped : next;
    if (replaced) this.replaced.value = replaced;
    return true;
  }

  /** For a replaced game that is on the table again. */
  async forget({ file }: Replaced): Promise<void> {
    this.replaced.value = this.replaced.value.filter((each) => each.file !== file);
    await this.attempt((store) => store.put(this.replaced.value, this.replacedKey));
  }

  /** Leaves what is stored alone, and goes on without it. */
  abandon(): void {
    this.isSealed = true;
    this.slot = EMPTY;
  }

  /** Moves the unreadable data to a key of its own, and stores this tab's game from now on. */
  async setAside(): Promise<void> {
    try {
      this.slot = await inTransaction(async (store) => {
        const stored = await store.get(this.key);
        const next = { ...this.slot, stamp: Math.max(0, stampOf(stored)) + 1 };
        await store.put(stored, `${this.key} set aside ${new Date().toISOString()}`);
        await store.put(next, this.key);
        return next;
      });
      this.isSealed = false;
    } catch {
      this.onFailure();
    }
  }

  private after(save: Save): Slot {
    const kept = save.keep > 0 ? (this.slot.record?.log.slice(0, save.keep) ?? []) : [];
    const record = { ...(save.head as object), log: [...kept, ...save.append] };
    return { stamp: this.slot.stamp, record, profile: save.profile ?? this.slot.profile };
  }

  private withReplaced(latest: Replaced): ReplacedGame[] {
    const others = this.replaced.value.filter(({ file }) => file !== latest.file);
    return [{ ...latest, at: Date.now() }, ...others].slice(0, REPLACED_KEPT);
  }

  private isAnotherTabs(stored: Slot | undefined): boolean {
    return stored !== undefined && stampOf(stored) !== this.slot.stamp;
  }

  private adopt(stored: Slot | undefined): boolean {
    if (stored === undefined || !this.isAnotherTabs(stored)) return false;
    // Something that isn't a slot goes to Python as a record, to be refused and so kept.
    const isSlot = stampOf(stored) > 0;
    this.slot = isSlot ? stored : { stamp: -1, record: { ...stored, log: [] }, profile: null };
    return true;
  }

  /** Resolves to undefined if the database failed, or must be left alone. */
  private async attempt<T>(use: (store: Store) => Promise<T>): Promise<T | undefined> {
    if (this.isSealed) return undefined;
    return inTransaction(use).catch(() => void this.onFailure());
  }
}

function stampOf(stored: Slot | undefined): number {
  return typeof stored?.stamp === "number" && stored.stamp > 0 ? stored.stamp : -1;
}
