/** What each game leaves for the home page, which has no backend to ask. Losing it loses nothing. */

import type { WhatsNext } from "../generated/chess";
import type { GameName } from "../net/backend";
import { keyOf } from "./database";
import { tryStorage } from "./webStorage";

const unfinishedKey = (game: GameName) => `parlour.unfinished ${keyOf(game)}`;
const nextKey = () => `parlour.next ${keyOf("chess")}`;

export function noteUnfinished(game: GameName, isUnfinished: boolean): void {
  write(unfinishedKey(game), isUnfinished);
}

export function hasUnfinished(game: GameName): boolean {
  return read(unfinishedKey(game)) === true;
}

export function noteWhatsNext(next: WhatsNext): void {
  write(nextKey(), next);
}

export function whatsNext(): Partial<WhatsNext> {
  return read(nextKey()) ?? {};
}

function write(key: string, value: unknown): void {
  tryStorage(() => localStorage.setItem(key, JSON.stringify(value)));
}

function read(key: string) {
  return tryStorage(() => JSON.parse(localStorage.getItem(key) ?? "null"));
}
