import type { SavedGames } from "../storage/embeddedSaves";
import type { Backend, GameName, Listener } from "./backend";

/** What an export's page gives the page that it has started, in place of a server. */
export interface Exported {
  /** The home page's address. */
  readonly home: string;
  /** Goes before each key in storage, since a browser may give every file the same storage. */
  readonly keyPrefix: string;
  /** What a playable copy holds, for when nothing is stored yet. */
  readonly embedded?: Partial<Record<GameName, SavedGames>>;
  /** The home page says so, once it is. */
  readonly isStoredOffline?: Promise<boolean>;
  /** The home page has no backend. */
  connect?(listener: Listener): Backend;
  /** One folder of a language's catalogue. */
  words(language: string, folder: string): Promise<string>;
  /** The exported file, with no game in it. */
  blankCopy(): Promise<Blob>;
}

declare global {
  var exported: Exported | undefined;
}

/** Whether Parlour's server sent this page. An exported page runs Python itself, and has no rooms. */
export const hasServer = document.querySelector('meta[name="parlour-host"]') === null;

export const HOME = globalThis.exported?.home ?? "/";

export function addressOf(game: GameName): string {
  return hasServer ? `/${game}` : `?${game}`;
}
