/** Playable copies: the exported file, with saved games at its end. */

import type { GameName } from "../net/backend";
import { message, PlayerError } from "../shell/text";
import { asFile, type EmbeddedSaves, embed } from "./embeddedSaves";
import { pastGames } from "./pastGames";
import { SaveStore } from "./saveStore";

/** It carries the game of a saved file, and nothing else that this browser holds. */
export function copyToShare(game: GameName, file: string): Promise<Blob> {
  const { format, game: record, code } = JSON.parse(file);
  // Only an index can hold the code of a game for two.
  const saved = code
    ? { index: { format, open: code, code, games: [] }, records: { [code]: record } }
    : { record };
  return copyOf(game, { [game]: { ...saved, profile: null } });
}

/**
 * It carries this game as it stands and the other one as it is stored, with their profiles.
 * Each game loads its part as a file, so neither part may have more than `largest` bytes.
 */
export async function backup(own: SaveStore, largest: number): Promise<Blob> {
  // With storage turned off, there is no other game to miss.
  const other = new SaveStore(own.game === "ludo" ? "chess" : "ludo", () => {
    if (own.isStored) throw new PlayerError(message("copy-other-unread"));
  });
  await other.refresh();
  const slots: EmbeddedSaves["slots"] = {};
  for (const saves of [own, other].filter(({ current }) => current.record)) {
    const saved = await saves.everything();
    if (!saved) throw new PlayerError(message("page-not-reading"));
    const past = await pastGames(saves.game);
    slots[saves.game] = past.length > 0 ? { ...saved, past } : saved;
    if (new Blob([asFile(saves.game, slots[saves.game])]).size > largest) {
      const values = { game: saves.game, megabytes: largest / 1_000_000 };
      throw new PlayerError(message("backup-too-large", values));
    }
  }
  return copyOf(own.game, slots);
}

async function copyOf(game: GameName, slots: EmbeddedSaves["slots"]): Promise<Blob> {
  return new Blob([await blankCopy(), embed(game, slots)], { type: "text/html" });
}

async function blankCopy(): Promise<Blob> {
  if (globalThis.exported) return globalThis.exported.blankCopy();
  const response = await fetch("/parlour.html").catch(() => null);
  if (response === null) throw new PlayerError(message("copy-unreachable"));
  if (!response.ok)
    throw new PlayerError(message("copy-refused", { status: `${response.status}` }));
  return response.blob();
}
