import type { Hello } from "../generated/protocol";
import { CARGO_FORMAT, stow } from "./cargo";
import { Shelf } from "./shelf";

const GAMES: readonly Hello["game"][] = ["ludo", "chess"];

/** The exported file, carrying this game as it stands and the other one as it is stored. */
export async function playableCopy(own: Shelf, file: string): Promise<Blob> {
  const slots: Record<string, object> = {};
  for (const game of GAMES) {
    const shelf = game === own.game ? own : new Shelf(game, () => {});
    if (shelf !== own) await shelf.refresh();
    const { record, profile } = shelf.slot;
    if (record !== null) slots[game] = { record, profile };
  }
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const cargo = stow({ format: CARGO_FORMAT, id, game: own.game, slots, file });
  return new Blob([await blankCopy(), cargo], { type: "text/html" });
}

async function blankCopy(): Promise<Blob> {
  if (globalThis.exported) return globalThis.exported.blankCopy();
  const response = await fetch("/parlour.html");
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response.blob();
}
