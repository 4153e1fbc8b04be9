/** The games that were last finished in this browser, here or online, each as its link. */

import type { Message } from "../generated/protocol";
import type { GameName } from "../net/backend";
import { type Entries, inTransaction, keyOf } from "./database";

export interface PastGame {
  readonly id: string;
  /** When it ended, in milliseconds since 1970. */
  readonly at: number;
  readonly summary: readonly Message[];
  readonly fragment: string;
}

export const MOST_KEPT = 50;
const LAST_DATE = 8.64e15;

/** The latest first. */
export function pastGames(game: GameName): Promise<PastGame[]> {
  return inTransaction((entries) => read(entries, game)).catch(() => carried(game));
}

/** Takes a list from anywhere. A game that is there already keeps its date, unless it has changed. */
export async function addPastGames(game: GameName, added: unknown): Promise<void> {
  if (soundIn(added).length === 0) return;
  const add = async (entries: Entries) => {
    const kept = await read(entries, game);
    const isNew = ({ fragment }: PastGame) => kept.every((each) => each.fragment !== fragment);
    const all = [...soundIn(added).filter(isNew), ...kept].sort((a, b) => b.at - a.at);
    const latest = all.filter((one, place) => all.findIndex(({ id }) => id === one.id) === place);
    await entries.put(latest.slice(0, MOST_KEPT), `${keyOf(game)} past`);
  };
  // The page says elsewhere that storage is full or off.
  await inTransaction(add).catch(() => {});
}

async function read(entries: Entries, game: GameName): Promise<PastGame[]> {
  const stored = await entries.get(`${keyOf(game)} past`);
  return stored === undefined ? carried(game) : soundIn(stored);
}

/** Those of the backup that this page is, if it is one. */
function carried(game: GameName): PastGame[] {
  return soundIn(globalThis.exported?.embedded?.[game]?.past);
}

function soundIn(list: unknown): PastGame[] {
  const isSound = (each: Partial<PastGame> | null) =>
    typeof each?.id === "string" &&
    typeof each.fragment === "string" &&
    Math.abs(each.at ?? Number.NaN) < LAST_DATE &&
    typeof each.at === "number" &&
    Array.isArray(each.summary) &&
    each.summary.every(isMessage);
  return Array.isArray(list) ? list.slice(0, MOST_KEPT).filter(isSound) : [];
}

function isMessage(text: Partial<Message> | null): boolean {
  const isValue = (value: unknown) => typeof value !== "object" || isMessage(value);
  const values = text?.values ? Object.values(text.values).flat() : [null];
  return typeof text?.key === "string" && values.every(isValue);
}
