import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { ICONS } from "./src/chess/icons.ts";

const RECORDS = new URL("../src/parlour/chess/pieces/", import.meta.url);
const CATALOGUE = new URL("../src/parlour/text/en/chess/pieces.ftl", import.meta.url);
/** The key in a kind's record, or in the catalogue's rule for a kind or a power. */
const KEY = /\bKind\(\s*key="([a-z0-9-]+)"|^(?:kind|power)-([a-z0-9-]+)-rule *=/gm;

export function missingIcons(source: string): string[] {
  const keys = new Set([...source.matchAll(KEY)].map(([, record, rule]) => record ?? rule));
  return [...keys].filter((key) => !ICONS[key]?.length);
}

/** Fails the build if a chess piece has no icon. */
export function requireIcons(): Plugin {
  return {
    name: "require-icons",
    buildStart() {
      const packs = readdirSync(RECORDS).filter((name) => name.endsWith(".py"));
      const files = [...packs.map((name) => new URL(name, RECORDS)), CATALOGUE];
      const missing = missingIcons(files.map((file) => readFileSync(file, "utf8")).join("\n"));
      if (missing.length) this.error(`src/chess/icons.ts has no icon for ${missing.join(", ")}.`);
    },
  };
}
