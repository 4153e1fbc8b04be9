/** What a page leaves for itself when it reloads because Parlour has been updated. */

import { tryStorage } from "../storage/webStorage";
import type { Pending } from "./requestQueue";

interface BeforeReload {
  readonly commands: readonly Pending[];
  readonly revision: number;
  /** That of the stored game for which the commands were meant. */
  readonly stamp: number | null;
}

const KEY = `parlour.reload ${location.pathname}`;

/** Null unless this tab has reloaded, and has not been let in since. */
export function readBeforeReload(): BeforeReload | null {
  return tryStorage(() => JSON.parse(sessionStorage.getItem(KEY) ?? "null"));
}

/** Returns whether it could be stored. Null clears it. */
export function writeBeforeReload(state: BeforeReload | null): boolean {
  const write = () =>
    state ? sessionStorage.setItem(KEY, JSON.stringify(state)) : sessionStorage.removeItem(KEY);
  return tryStorage(write) !== null;
}
