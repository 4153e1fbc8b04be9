/** Whether this address holds anything that a player would miss. */

import { inTransaction } from "../storage/database";
import { tryStorage } from "../storage/webStorage";

interface Entry {
  readonly stamp?: unknown;
  readonly record?: Entry;
  readonly log?: unknown[];
}

/** Merely opening a game stores an empty log, and a header or an old slot with the first stamp. */
function isUntouched(entry: Entry | null): boolean {
  if (entry?.stamp === 1) return entry.record === undefined || isUntouched(entry.record);
  return entry?.log?.length === 0;
}

export async function hasPlayed(): Promise<boolean> {
  // Storage that is turned off holds nothing.
  const stored = await inTransaction((entries) => entries.getAll()).catch(() => []);
  return !stored.every(isUntouched);
}

/** Whether it holds a name, a seat's token or a choice, as storage/localSettings.ts keeps them. */
export function hasUsedRooms(): boolean {
  const keys = tryStorage(() => Object.keys(localStorage)) ?? [];
  return keys.some((key) => key.startsWith("parlour.online."));
}
