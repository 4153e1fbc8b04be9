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
  /** That game's ordinary saved file, so that a copy can be loaded like one. */
  readonly file: string;
}

export const CARGO_FORMAT = 1;
export const CARGO_ID = "parlour-cargo";

const OPENING = `<script type="application/json" id="${CARGO_ID}">`;
const CLOSING = "</script>\n";

export function stow(cargo: Cargo): string {
  // A player's text must not be able to end the element.
  return `\n${OPENING}${JSON.stringify(cargo).replaceAll("<", "\\u003c")}${CLOSING}`;
}

/** The saved file in an exported page's text. Throws, in a player's words, if there is none. */
export function savedFileIn(page: string): string {
  const start = page.lastIndexOf(OPENING);
  if (start < 0) throw new Error("That copy of Parlour holds no saved game, or is cut short.");
  const json = page.slice(start + OPENING.length).split("<", 1)[0] ?? "";
  let cargo: Partial<Cargo> | null = null;
  try {
    cargo = JSON.parse(json);
  } catch {
    // It is refused below.
  }
  if ((cargo?.format ?? 0) > CARGO_FORMAT) {
    throw new Error("That copy was saved by a newer version of Parlour.");
  }
  if (typeof cargo?.file !== "string") throw new Error("That copy is cut short or damaged.");
  return cargo.file;
}
