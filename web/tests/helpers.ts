/** A backend that the test plays by hand, and the messages that it sends. */

import { vi } from "vitest";
import type { Save } from "../src/generated/protocol";
import type { Store } from "../src/net/store";
import { inTransaction } from "../src/storage/database";

export class FakeSocket {
  static readonly OPEN = 1;
  static all: FakeSocket[] = [];

  static get last(): FakeSocket {
    return FakeSocket.all[FakeSocket.all.length - 1];
  }

  readyState = 0;
  sent: Record<string, unknown>[] = [];
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (event: { data: string }) => void;

  constructor(readonly url: string) {
    FakeSocket.all.push(this);
  }

  send(text: string): void {
    this.sent.push(JSON.parse(text));
  }

  close(): void {
    this.readyState = 3;
    this.onclose?.();
  }

  accept(): void {
    this.readyState = FakeSocket.OPEN;
    this.onopen?.();
  }

  deliver(message: object): void {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
}

/** Waits for the messages that have arrived, for the task that each may queue, and for drawing. */
export async function settled(store: Store): Promise<void> {
  for (let turn = 0; turn < 2; turn++) await new Promise<void>((done) => store.inTurn(done));
  await store.drawn();
  await vi.advanceTimersByTimeAsync(0);
}

export async function deliver(store: Store, ...messages: object[]): Promise<void> {
  for (const message of messages) FakeSocket.last.deliver(message);
  await settled(store);
}

export async function accept(store: Store): Promise<void> {
  FakeSocket.last.accept();
  await settled(store);
}

export async function reconnect(store: Store): Promise<void> {
  FakeSocket.last.close();
  await vi.advanceTimersByTimeAsync(4000);
  await accept(store);
}

/** What the page has sent of that type, on its latest socket. */
export function sent(type: string) {
  return FakeSocket.last.sent.filter((message) => message.type === type);
}

/** `shown` gets such lines as "reset 0" and "present 1". */
export function fakePresenter() {
  const shown: string[] = [];
  return {
    shown,
    reset: vi.fn(({ revision }) => void shown.push(`reset ${revision}`)),
    present: vi.fn(async ({ revision }) => void shown.push(`present ${revision}`)),
  };
}

const STEP = { at: 0, view: {}, seat: "red", private: {}, local: null, save: null, room: null };

export function sync(revision: number, fields = {}) {
  return {
    type: "sync",
    ...STEP,
    revision,
    unreadable: null,
    table: null,
    member: null,
    ...fields,
  };
}

export function update(revision: number, fields = {}) {
  return { type: "update", ...STEP, revision, id: null, by: null, events: [], ...fields };
}

export function refusal(code: string, id: unknown = null) {
  return { type: "refusal", id, code, message: `Refused as ${code}.` };
}

export function indexOf(open: string, ...others: string[]) {
  const games = others.map((id) => ({ id, summary: id, code: null }));
  return { format: 2, open, code: null, games };
}

export function change(id: string, append: unknown[], keep = 0) {
  return { id, head: { format: 2, log: [] }, keep, append };
}

/** It keeps `keep` entries of the log of the game "a", and adds these. */
export function saveOf(append: unknown[], keep = 0, fields: Partial<Save> = {}): Save {
  const records = [change("a", append, keep)];
  return { records, deleted: [], index: null, profile: null, replaced: null, ...fields };
}

/** The save with which a backend opens a game that has no index yet. */
export function firstSave(log: unknown[] = []): Save {
  return saveOf(log, 0, { index: indexOf("a"), profile: { format: 2 } });
}

export function stored(): Promise<Record<string, object>> {
  return inTransaction(async (entries) => {
    const [keys, values] = [await entries.getAllKeys(), await entries.getAll()];
    return Object.fromEntries(keys.map((key, place) => [key, values[place]]));
  });
}

export function put(key: string, value: unknown): Promise<unknown> {
  return inTransaction((entries) => entries.put(value, key));
}

/** Makes writes to that key fail, or to any. Returns the way to mend them. */
export function fillStorage(only?: string): () => void {
  const { put } = IDBObjectStore.prototype;
  const spy = vi.spyOn(IDBObjectStore.prototype, "put");
  spy.mockImplementation(function (this: IDBObjectStore, value, key) {
    if (only === undefined || key === only) throw new DOMException("Full", "QuotaExceededError");
    return put.call(this, value, key);
  });
  return () => spy.mockRestore();
}
