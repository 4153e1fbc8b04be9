/** Playable copies: the exported file, with saved games at its end. */

import type { Hello } from "../generated/protocol";
import { CARGO_FORMAT, type Cargo, stow } from "./embeddedSaves";
import { Shelf } from "./saveStore";

const GAMES: readonly Hello["game"][] = ["ludo", "chess"];

/** It carries the game of a saved file, and nothing else that this browser holds. */
export function copyToShare(game: Hello["game"], file: string): Promise<Blob> {
  return copyOf(game, { [game]: { record: JSON.parse(file).game, profile: null } });
}

/** It carries this game as it stands and the other one as it is stored, with their profiles. */
export async function backup(own: Shelf): Promise<Blob> {
  // With storage turned off, there is no other game to miss.
  const fail = () => {
    if (own.isStored) throw new Error("The browser couldn’t read the other game.");
  };
  const slots: Record<string, object> = {};
  for (const game of GAMES) {
    const shelf = game === own.game ? own : new Shelf(game, fail);
    if (shelf !== own) await shelf.refresh();
    const { record, profile } = shelf.slot;
    if (record !== null) slots[game] = { record, profile };
  }
  return copyOf(own.game, slots);
}

async function copyOf(game: Hello["game"], slots: Cargo["slots"]): Promise<Blob> {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const cargo = stow({ format: CARGO_FORMAT, id, game, slots });
  return new Blob([await blankCopy(), cargo], { type: "text/html" });
}

async function blankCopy(): Promise<Blob> {
  if (globalThis.exported) return globalThis.exported.blankCopy();
  const response = await fetch("/parlour.html").catch(() => null);
  if (response === null) throw new Error("Parlour can’t be reached.");
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response.blob();
}
