import type { Hello } from "../generated/protocol";
import type { Host, Listener } from "./socket";
import type { Notice } from "./store";

/** What an export's page lends to the game that it has started, in place of a server. */
export interface Exported {
  /** The chooser's address. */
  readonly home: string;
  connect(listener: Listener, notify: (notice: Notice) => void): Host;
  /** Where a game is stored. */
  keyOf(game: Hello["game"]): string;
  /** What a playable copy holds of a game, for when nothing is stored yet. */
  carried(game: Hello["game"]): object | undefined;
  /** The exported file, with no game in it. */
  blankCopy(): Promise<Blob>;
}

declare global {
  var exported: Exported | undefined;
}

/** Whether Parlour's server sent this page. An exported page runs Python itself, and has no rooms. */
export const hasServer = document.querySelector('meta[name="parlour-host"]') === null;

export const HOME = globalThis.exported?.home ?? "/";
