/** The games that a playable copy carries, in one element at the end of the exported file. */

import type { Hello } from "../generated/protocol";

export interface Cargo {
  readonly format: number;
  /** Each copy is stored apart, since a browser may let all files share one storage. */
  readonly id: string;
  /** The game that it opens at. */
  readonly game: Hello["game"];
  /** By game, as the browser stores them. */
  readonly slots: Readonly<Record<string, object>>;
}

export const CARGO_FORMAT = 2;
export const CARGO_ID = "parlour-cargo";

const OPENING = `<script type="application/json" id="${CARGO_ID}">`;
const CLOSING = "</script>\n";

export function stow(cargo: Cargo): string {
  // A player's text must not be able to end the element.
  return `\n${OPENING}${JSON.stringify(cargo).replaceAll("<", "\\u003c")}${CLOSING}`;
}

/**
 * What an exported page's text holds of one game, since the whole is too long to send to the table.
 * Throws, in a player's words, if the page carries nothing.
 */
export function cargoIn(page: string, game: Hello["game"]): string {
  const start = page.lastIndexOf(OPENING);
  if (start < 0) throw new Error("That copy of Parlour holds no saved game, or is cut short.");
  try {
    const { format, slots }: Cargo = JSON.parse(
      page.slice(start + OPENING.length).split("<", 1)[0] ?? "",
    );
    return JSON.stringify({ format, slots: { [game]: slots?.[game] } });
  } catch {
    throw new Error("That copy is cut short or damaged.");
  }
}
