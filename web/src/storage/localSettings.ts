/** What this browser keeps for online play: a name, its rooms, and each game's settings. */

import { tryStorage } from "./webStorage";

/** The number is the version of what is stored. */
const PREFIX = "parlour.online.1.";

/** What storage refused, which then lasts as long as the page. */
const unstored = new Map<string, string>();

export const localSettings = {
  get(key: string): string | null {
    return unstored.get(key) ?? tryStorage(() => localStorage.getItem(PREFIX + key));
  },

  set(key: string, value: string): void {
    try {
      localStorage.setItem(PREFIX + key, value);
      unstored.delete(key);
    } catch {
      unstored.set(key, value);
    }
  },

  remove(key: string): void {
    unstored.delete(key);
    tryStorage(() => localStorage.removeItem(PREFIX + key));
  },

  /** The rest of each stored key that starts so. */
  suffixesOf(start: string): string[] {
    const keys = tryStorage(() => Object.keys(localStorage)) ?? [];
    const prefix = PREFIX + start;
    return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  },

  /** Whether what was last set will outlast the page. */
  isStored(key: string): boolean {
    return !unstored.has(key);
  },
};
