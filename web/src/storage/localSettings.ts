/** What this browser keeps for online play, apart from its saved games. */

import { signal } from "@preact/signals";
import type { Summary } from "../generated/online";
import { Shelf } from "./saveStore";

/** The number is the version of what is stored. */
const PREFIX = "parlour.online.1.";
const TOKEN_BYTES = 16;
/** The layout of the solo profile that is known here. Any other is left unread. */
const PROFILE_FORMAT = 1;

/** What storage refused, which then lasts as long as the page. */
const unstored = new Map<string, string>();

export function recall(key: string): string | null {
  try {
    return unstored.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Returns whether it will outlast the page. */
export function keep(key: string, value: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, value);
    return true;
  } catch {
    unstored.set(key, value);
    return false;
  }
}

export function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A player's own choices: those made online, over those of the solo profile, which is only read. */
export class Belongings<T extends object> {
  readonly held = signal<Partial<T>>({});

  constructor(private readonly game: Summary["game"]) {
    this.held.value = this.chosen();
    const shelf = new Shelf(game, () => {});
    void shelf.refresh().then(() => {
      const profile = shelf.slot.profile as (Partial<T> & { format?: unknown }) | null;
      if (profile?.format === PROFILE_FORMAT) this.held.value = { ...profile, ...this.held.value };
    });
  }

  choose(change: Partial<T>): void {
    keep(this.game, JSON.stringify({ ...this.chosen(), ...change }));
    this.held.value = { ...this.held.value, ...change };
  }

  private chosen(): Partial<T> {
    try {
      return { ...JSON.parse(recall(this.game) ?? "{}") };
    } catch {
      return {};
    }
  }
}
