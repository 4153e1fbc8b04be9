import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { languages } from "./catalogues.ts";

const SOURCES = ["src", ...languages().map((each) => `../src/parlour/text/${each}`)];

/** A hash of the client's sources and the catalogue. A backend refuses a page that has another. */
export function buildId(): string {
  const hash = createHash("sha256");
  for (const source of SOURCES) {
    const folder = join(import.meta.dirname, source);
    for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
      const path = join(folder, name);
      if (statSync(path).isFile())
        hash.update(name.replaceAll(sep, "/")).update(readFileSync(path));
    }
  }
  return hash.digest("hex").slice(0, 16);
}
