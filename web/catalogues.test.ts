import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { languages, sourcesOf } from "./catalogues.ts";
import { Catalogue } from "./src/text/sentences.ts";

const FILES = {
  "en/game/a.ftl":
    "# A comment.\nrook = Rook\n    .a = a Rook\npawn = Pawn\ntakes = Takes { $it_a }.",
  "en/menu/b.ftl": "close = Close",
  "de/game/a.ftl": "pawn = Bauer\n    .acc = den Bauern\ntakes = Schlägt { $it_acc }.",
  "__pycache__/c.pyc": "",
};

function root(): string {
  const folder = mkdtempSync(join(tmpdir(), "parlour-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

test("each folder of the catalogue is a language", () => {
  expect(languages(root())).toEqual(["de", "en"]);
});

test("a missing line, or a missing folder, falls back to English", () => {
  const german = new Catalogue("de", "de");
  for (const source of Object.values(sourcesOf("de", root()))) german.add(source);
  const takes = (key: string) =>
    german.format({ key: "takes", values: { it: { key, values: {} } } });
  expect([takes("pawn"), takes("rook")]).toEqual(["Schlägt den Bauern.", "Schlägt Rook."]);
  expect(german.format({ key: "close", values: {} })).toBe("Close");
});

test("comments aren't shipped", () => {
  expect(sourcesOf("en", root()).game).not.toContain("comment");
});
