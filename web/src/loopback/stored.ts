/** Whether this address holds anything that a player would miss. */

import { inTransaction } from "../storage/database";

/** Merely opening a game stores a slot, with the first stamp and nothing played. */
function isUntouched(slot: { stamp?: unknown; record?: { log?: unknown[] } } | null): boolean {
  return slot?.stamp === 1 && slot.record?.log?.length === 0;
}

export async function hasPlayed(): Promise<boolean> {
  // Storage that is turned off holds nothing.
  const stored = await inTransaction((store) => store.getAll()).catch(() => []);
  return !stored.every(isUntouched);
}

/** Whether it holds a name, a seat's token or a choice, as online/pocket.ts keeps them. */
export function hasUsedRooms(): boolean {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith("parlour.online."));
  } catch {
    return false;
  }
}
