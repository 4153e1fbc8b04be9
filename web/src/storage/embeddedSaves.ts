/** The games that a playable copy carries, in one element at the end of the exported file. */

import type { Index } from "../generated/protocol";
import type { GameName } from "../net/backend";

/** All that is kept of one game: a single record of any format, or an index of many. */
export interface SavedGames {
  readonly profile: unknown;
  readonly record?: unknown;
  readonly index?: Index;
  readonly records?: Readonly<Record<string, unknown>>;
  /** In a backup, the past games. */
  readonly past?: unknown;
}

export interface EmbeddedSaves {
  readonly format: number;
  /** Each copy is stored apart, since a browser may let all files share one storage. */
  readonly id: string;
  /** The game that it opens at. */
  readonly game: GameName;
  readonly slots: Partial<Record<GameName, SavedGames>>;
}

export const ELEMENT_ID = "parlour-cargo";

/** In bytes. Far more than an export and its games come to. */
export const LARGEST_COPY = 30_000_000;

const FORMAT = 3;
export const OPENING = `<script type="application/json" id="${ELEMENT_ID}">`;

/** The element that makes an exported file a new playable copy. */
export function embed(game: GameName, slots: EmbeddedSaves["slots"]): string {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const saves: EmbeddedSaves = { format: FORMAT, id, game, slots };
  // A player's text must not be able to end the element.
  return `\n${OPENING}${JSON.stringify(saves).replaceAll("<", "\\u003c")}</script>\n`;
}

/** The text of a file that loads what a browser or a copy keeps of one game. */
export function asFile(game: GameName, saved: unknown, format = FORMAT): string {
  return JSON.stringify({ format, slots: { [game]: saved } });
}
