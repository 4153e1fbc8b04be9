import { expect, test, vi } from "vitest";
import { contentOf } from "../../src/shell/files";
import { asFile } from "../../src/storage/embeddedSaves";
import { backup } from "../../src/storage/playableCopy";
import { SaveStore } from "../../src/storage/saveStore";
import { firstSave } from "../helpers";

const PAGE = '<meta name="parlour-host" content="file" />';
const refusal = (key: string) => ({ text: { key } });

async function stored(game: "ludo" | "chess", log: string[]) {
  const saves = new SaveStore(game, () => {});
  await saves.open(firstSave(log));
  return saves;
}

test("a backup is made only if each game can load its part, counted in bytes", async () => {
  vi.stubGlobal("fetch", async () => ({ ok: true, blob: async () => new Blob([PAGE]) }));
  const [ludo, chess] = [await stored("ludo", []), await stored("chess", ["<🐉>".repeat(100)])];
  const size = new Blob([asFile("chess", await chess.everything())]).size;

  const copy = new File([await backup(ludo, size)], "backup.html");
  expect(atob(await contentOf(copy, "chess", size))).toHaveLength(size);
  await expect(contentOf(copy, "chess", size - 1)).rejects.toMatchObject(
    refusal("copy-game-too-large"),
  );
  await expect(backup(ludo, size - 1)).rejects.toMatchObject(refusal("backup-too-large"));
});
