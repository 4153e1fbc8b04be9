/**
 * One game's saves in IndexedDB. For a game under the key K:
 *
 *   K                 format 1's slot, which only an older page writes
 *   K 2               the header
 *   K 2 ID            each record
 *   K replaced        the games that commands last threw away
 *   K past            finished games, which pastGames.ts keeps
 *   K set aside TIME  what couldn't be read
 */

import { signal } from "@preact/signals";
import type { Index, RecordChange, Replaced, Save } from "../generated/protocol";
import type { GameName } from "../net/backend";
import { type Entries, inTransaction, keyOf } from "./database";
import { asFile, type SavedGames } from "./embeddedSaves";

interface Header {
  /** Rises with every change, which is how one tab notices another. It is 0 until it is stored. */
  readonly stamp: number;
  readonly index: Index | null;
  readonly profile: unknown;
  /** The stamp that format 1's slot had when it was last loaded. */
  readonly upgraded: number;
}

interface Current extends Header {
  /** That of the game on the table. */
  readonly record: unknown;
}

/** Format 1's. */
interface Slot extends SavedGames {
  readonly stamp: number;
}

interface ReplacedGame extends Replaced {
  /** When it was replaced, in milliseconds since 1970. */
  readonly at: number;
}

const EMPTY: Current = { stamp: 0, index: null, profile: null, upgraded: 0, record: null };
const REPLACED_KEPT = 10;
const [HEADER, REPLACED, SET_ASIDE] = ["2", "replaced", "set aside"];

/** Keeps a game in memory and in IndexedDB, and never overwrites what another tab has written. */
export class SaveStore {
  /** The truth for this tab, whether or not it could be stored. */
  current: Current;
  /** Latest first. */
  readonly replaced = signal<readonly ReplacedGame[]>([]);
  /** When each thing was set aside, as its key has it, latest first. */
  readonly setAsideTimes = signal<readonly string[]>([]);
  /** Whether what is stored couldn't be read. It is then left alone, until it is set aside. */
  isUnreadable = false;
  /** Whether the latest save reached the database. */
  isStored = true;
  readonly key: string;

  /** What the next write must store, by key. Undefined is something to delete. */
  private readonly unwritten = new Map<string, unknown>();

  constructor(
    readonly game: GameName,
    private readonly onFailure: () => void,
  ) {
    this.key = keyOf(game);
    // What a playable copy carries gives way to whatever has been stored since.
    const { index, records, record, profile } = globalThis.exported?.embedded?.[game] ?? {};
    const open = index ? records?.[index.open] : record;
    this.current = { ...EMPTY, index: index ?? null, record: open, profile };
    for (const id in records) this.unwritten.set(this.recordKey(id), records[id]);
  }

  /** Reads what is stored. Returns whether another tab had changed the game. */
  async refresh(): Promise<boolean> {
    const stored = await this.attempt(async (entries) => {
      await this.readLists(entries);
      return this.isUnreadable ? undefined : this.read(entries);
    });
    if (stored === undefined) return false;
    const hasChanged = stored.stamp !== this.current.stamp;
    // Another tab saves a running clock under the same stamp.
    if (hasChanged || this.isStored) this.adopt(stored);
    return hasChanged;
  }

  /** Keeps the game as the backend has opened it, and stores it if it is new. Returns as `write`. */
  async open(save: Save): Promise<boolean> {
    if (this.current.stamp === 0 || !this.current.record || save.index) return this.write(save);
    this.apply(save);
    return true;
  }

  /**
   * Returns false, and keeps the other tab's game instead, if that has moved on.
   * `isChange` is false for a save that no other tab needs to hear of.
   */
  async write(save: Save, { isChange = true } = {}): Promise<boolean> {
    const { stamp } = this.current;
    // After a failed write, any save carries the change that was missed.
    const next = isChange || stamp === 0 || !this.isStored ? stamp + 1 : stamp;
    const replaced = save.replaced && this.withReplaced(save.replaced);
    if (replaced) this.unwritten.set(this.keyOf(REPLACED), replaced);
    this.apply(save);
    const put = async (entries: Entries) => {
      const header = await entries.get(this.keyOf(HEADER));
      if (header !== undefined && stampOf(header) !== stamp) return this.read(entries);
      await this.put(entries, next, header?.upgraded ?? this.current.upgraded);
      return "written";
    };
    // The first write is the upgrade, which must not be lost if the power fails.
    const durability = stamp === 0 ? "strict" : "default";
    const outcome = this.isUnreadable ? undefined : await this.attempt(put, durability);
    if (typeof outcome === "object") {
      this.adopt(outcome);
      return false;
    }
    if (outcome === "written") this.adopt({ ...this.current, stamp: next });
    else this.isStored = false;
    if (replaced) this.replaced.value = replaced;
    return true;
  }

  /** Those records by id, or undefined if the database failed. One that it has lost is left out. */
  async records(ids: readonly string[]): Promise<Record<string, unknown> | undefined> {
    const held = new Map(this.unwritten);
    if (this.current.index) held.set(this.recordKey(this.current.index.open), this.current.record);
    const missing = ids.filter((id) => !held.has(this.recordKey(id)));
    const read = (entries: Entries) => this.readRecords(entries, missing);
    const stored = missing.length > 0 ? await this.attempt(read) : {};
    const recordOf = (id: string) => held.get(this.recordKey(id)) ?? stored?.[id];
    return stored && Object.fromEntries(ids.map((id) => [id, recordOf(id)]));
  }

  /** All that this tab has of the game, for a backup. Undefined if the database failed. */
  async everything(): Promise<SavedGames | undefined> {
    const { index, record, profile } = this.current;
    if (index === null) return { record, profile };
    const records = await this.records(idsIn(index));
    return records && { index, profile, records };
  }

  /** For a replaced game that is on the table again. */
  async forgetReplaced({ file }: Replaced): Promise<void> {
    this.replaced.value = this.replaced.value.filter((each) => each.file !== file);
    if (!this.isStored) return;
    await this.attempt((entries) => entries.put(this.replaced.value, this.keyOf(REPLACED)));
  }

  /** Format 1's slot, if a tab from before the upgrade has changed it since it was last loaded. */
  async changedSlot(): Promise<Slot | undefined> {
    if (!this.isStored) return undefined;
    return this.attempt(async (entries) => {
      const [header, slot] = [await entries.get(this.keyOf(HEADER)), await entries.get(this.key)];
      // Merely opening a game stores it, with the first stamp.
      return header && stampOf(slot) > 1 && slot.stamp !== header.upgraded ? slot : undefined;
    });
  }

  /** For a changed slot that has been loaded, or that must be set aside since it can't be. */
  async markSlotLoaded(slot: Slot, { setAside = false } = {}): Promise<void> {
    if (!this.isStored) return;
    await this.attempt(async (entries) => {
      if (setAside) await this.putAside(entries, slot);
      const header: Header = await entries.get(this.keyOf(HEADER));
      await entries.put({ ...header, upgraded: slot.stamp }, this.keyOf(HEADER));
    }, "strict");
  }

  /** Goes on without what is stored. */
  startEmpty(): void {
    this.current = EMPTY;
    this.unwritten.clear();
  }

  /** Moves the unreadable data to a key of its own, and stores this tab's game from now on. */
  async setAside(): Promise<void> {
    const stamp = await this.attempt(async (entries) => {
      const [header, slot] = [await entries.get(this.keyOf(HEADER)), await entries.get(this.key)];
      const ids = await suffixesOf(entries, this.recordKey(""));
      const records = await this.readRecords(entries, ids);
      const data = ids.length > 0 ? { ...header, records } : (header ?? slot);
      if (data !== undefined) await this.putAside(entries, data);
      const listed = idsIn(this.current.index);
      for (const id of ids) if (!listed.includes(id)) await entries.delete(this.recordKey(id));
      const next = Math.max(0, stampOf(header)) + 1;
      await this.put(entries, next, header?.upgraded ?? stampOf(slot));
      return next;
    }, "strict");
    if (stamp === undefined) return;
    this.adopt({ ...this.current, stamp });
    this.isUnreadable = false;
  }

  /** What was set aside at that time, as a file to load. Undefined if the database failed. */
  setAsideFile(time: string): Promise<string | undefined> {
    const key = this.keyOf(SET_ASIDE, time);
    return this.attempt(async (entries) => asFile(this.game, await entries.get(key)));
  }

  /** For something that was set aside, and has been loaded again. */
  async forgetSetAside(time: string): Promise<void> {
    if (!this.isStored) return;
    await this.attempt(async (entries) => {
      await entries.delete(this.keyOf(SET_ASIDE, time));
      await this.readLists(entries);
    });
  }

  private keyOf(...parts: string[]): string {
    return [this.key, ...parts].join(" ");
  }

  private recordKey(id: string): string {
    return this.keyOf(HEADER, id);
  }

  private adopt(stored: Current): void {
    this.current = stored;
    this.unwritten.clear();
    this.isStored = true;
  }

  private apply(save: Save): void {
    const index = save.index ?? this.current.index;
    for (const id of save.deleted) this.unwritten.set(this.recordKey(id), undefined);
    // Only the game that stays on the table keeps any entries.
    for (const change of save.records) {
      this.unwritten.set(this.recordKey(change.id), changed(this.current.record, change));
    }
    const record = (index && this.unwritten.get(this.recordKey(index.open))) ?? this.current.record;
    const profile = save.profile ?? this.current.profile;
    this.current = { ...this.current, index, record, profile };
  }

  private withReplaced(latest: Replaced): ReplacedGame[] {
    const others = this.replaced.value.filter(({ file }) => file !== latest.file);
    return [{ ...latest, at: Date.now() }, ...others].slice(0, REPLACED_KEPT);
  }

  /** Falls back on format 1's slot, which the backend upgrades. */
  private async read(entries: Entries): Promise<Current | undefined> {
    const header = await entries.get(this.keyOf(HEADER));
    if (header !== undefined) {
      const stamp = stampOf(header);
      if (stamp < 0 || !header.index) return { ...unreadable(header), stamp };
      return { ...header, record: await entries.get(this.recordKey(header.index.open)) };
    }
    const slot = await entries.get(this.key);
    if (slot === undefined) return undefined;
    if (stampOf(slot) < 0) return unreadable(slot);
    return { ...EMPTY, record: slot.record, profile: slot.profile, upgraded: slot.stamp };
  }

  private async readRecords(entries: Entries, ids: readonly string[]) {
    const records = await Promise.all(ids.map((id) => entries.get(this.recordKey(id))));
    return Object.fromEntries(ids.map((id, place) => [id, records[place]]));
  }

  private async readLists(entries: Entries): Promise<void> {
    const replaced = await entries.get(this.keyOf(REPLACED));
    if (Array.isArray(replaced) && this.isStored) this.replaced.value = replaced;
    this.setAsideTimes.value = (await suffixesOf(entries, this.keyOf(SET_ASIDE, ""))).reverse();
  }

  private async put(entries: Entries, stamp: number, upgraded: number): Promise<void> {
    const { index, profile } = this.current;
    const header: Header = { stamp, index, profile, upgraded };
    for (const [key, value] of this.unwritten) {
      await (value === undefined ? entries.delete(key) : entries.put(value, key));
    }
    await entries.put(header, this.keyOf(HEADER));
  }

  private async putAside(entries: Entries, data: unknown): Promise<void> {
    await entries.put(data, this.keyOf(SET_ASIDE, new Date().toISOString()));
    await this.readLists(entries);
  }

  /** Resolves to undefined if the database failed. */
  private attempt<T>(use: (entries: Entries) => Promise<T>, durability?: IDBTransactionDurability) {
    return inTransaction(use, durability).catch(() => void this.onFailure());
  }
}

export function changed(record: unknown, { head, keep, append }: RecordChange): object {
  const kept = keep > 0 ? (record as { log: unknown[] }).log.slice(0, keep) : [];
  return { ...(head as object), log: [...kept, ...append] };
}

/** It is -1 for anything that no page of Parlour's has written. */
function stampOf(stored: { stamp?: unknown } | null | undefined): number {
  return typeof stored?.stamp === "number" && stored.stamp > 0 ? stored.stamp : -1;
}

/** It goes to the backend as a record, to be refused and so left alone. */
function unreadable(stored: object): Current {
  return { ...EMPTY, record: { ...stored, log: [] } };
}

function idsIn(index: Index | null): string[] {
  return index ? [index.open, ...index.games.map(({ id }) => id)] : [];
}

async function suffixesOf(entries: Entries, prefix: string): Promise<string[]> {
  const keys = await entries.getAllKeys(IDBKeyRange.bound(prefix, `${prefix}\uffff`));
  return keys.map((key) => String(key).slice(prefix.length));
}
