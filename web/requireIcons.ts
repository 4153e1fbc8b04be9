import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { ICONS } from "./src/chess/icons.ts";

const PIECES = new URL("../src/parlour/text/en/chess/pieces.ftl", import.meta.url);
/** Every kind of piece and every power has a rule in the catalogue, under its key. */
const RULE = /^(?:kind|power)-([a-z0-9-]+)-rule *=/gm;

/** Fails the build if a chess piece has no icon. */
export function requireIcons(): Plugin {
  return {
    name: "require-icons",
    buildStart() {
      const keys = [...readFileSync(PIECES, "utf8").matchAll(RULE)].map(([, key]) => key);
      const missing = keys.filter((key) => !ICONS[key]?.length);
      if (missing.length) this.error(`src/chess/icons.ts has no icon for ${missing.join(", ")}.`);
    },
  };
}
