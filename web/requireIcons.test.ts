import { build } from "vite";
import { expect, test, vi } from "vitest";
import { missingIcons } from "./requireIcons.ts";
import config from "./vite.config.ts";

vi.mock(import("./src/chess/icons.ts"), async (original) => {
  const { giraffe, blaster, ...ICONS } = (await original()).ICONS;
  return { ICONS };
});

test("the build fails, and names each piece or power that has no icon", async () => {
  const building = build({
    ...config,
    configFile: false,
    logLevel: "silent",
    build: { ...config.build, write: false },
  });
  await expect(building).rejects.toThrow("has no icon for giraffe, blaster.");
});

test("a record needs its icon even before it has any text", () => {
  expect(missingIcons('A = Kind(key="rook")\nB = Kind(\n    key="wyvern",')).toEqual(["wyvern"]);
});
