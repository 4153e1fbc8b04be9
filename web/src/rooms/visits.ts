/** What this browser remembers of the rooms that it has made or been in. */

import { localSettings } from "../storage/localSettings";
import { tryStorage } from "../storage/webStorage";

export interface Visit {
  readonly code: string;
  /** Who this browser is there. Null if only the token was stored. */
  readonly member: number | null;
  /** When it was last there, in milliseconds since 1970. 0 if only the token was stored. */
  readonly at: number;
}

export const TOKEN = "token.";
const VISIT = "visit.";
const HIDDEN = "hidden.";
const MADE = "made.";
const COUNTED = "counted.";

export function noteVisit(code: string, member: number | null): void {
  localSettings.set(VISIT + code, JSON.stringify({ member, at: Date.now() }));
  localSettings.remove(HIDDEN + code);
}

/** Stops offering a room until the next visit. The token stays, so its link still gives the seat. */
export function hideVisit(code: string): void {
  localSettings.set(HIDDEN + code, "");
}

export function visitTo(code: string): Visit {
  const stored = tryStorage(() => JSON.parse(localSettings.get(VISIT + code) ?? ""));
  return { code, member: stored?.member ?? null, at: Number(stored?.at) || 0 };
}

/** For when this browser is no longer the member that it was. */
export function forgetVisit(code: string): void {
  localSettings.remove(VISIT + code);
}

/** The rooms that this browser has a token for and hasn't hidden, latest first. */
export function visits(): Visit[] {
  return localSettings
    .suffixesOf(TOKEN)
    .filter((code) => localSettings.get(HIDDEN + code) === null)
    .map(visitTo)
    .sort((one, other) => other.at - one.at);
}

/** Whether this browser made the room, and has yet to be given its seat. */
export function isOwedSeat(code: string): boolean {
  return localSettings.get(MADE + code) !== null;
}

export function setOwedSeat(code: string, isOwed: boolean): void {
  if (isOwed) localSettings.set(MADE + code, "");
  else localSettings.remove(MADE + code);
}

/** How many of a room's games this browser has had the results of, as that member. */
export function gamesCounted(code: string, member: number | null): number {
  return Number(localSettings.get(`${COUNTED}${code}.${member}`)) || 0;
}

export function setGamesCounted(code: string, member: number | null, games: number): void {
  localSettings.set(`${COUNTED}${code}.${member}`, String(games));
}
