import { defineConfig } from "vite";
import { BROWSERS } from "./browsers.ts";
import { buildId } from "./buildId.ts";
import { catalogues, sourcesOf } from "./catalogues.ts";
import { chunkOf } from "./chunks.ts";
import { constants } from "./constants.ts";
import { creditIcons } from "./creditIcons.ts";
import { requireIcons } from "./requireIcons.ts";

const BUILD = buildId();
const LICENCES = "assets/licences.md";

export default defineConfig({
  define: constants(BUILD),
  plugins: [
    requireIcons(),
    catalogues((language) =>
      Object.entries(sourcesOf(language)).map(([folder, source]) => [
        `assets/words-${BUILD}/${language}/${folder}.txt`,
        source,
      ]),
    ),
    creditIcons(LICENCES),
    {
      // parlour/server/build.py reads it.
      name: "build-id",
      generateBundle() {
        this.emitFile({ type: "asset", fileName: "build.txt", source: BUILD });
      },
    },
  ],
  build: {
    target: BROWSERS,
    outDir: "../src/parlour/server/static",
    emptyOutDir: true,
    // Only Safari 16 needs the polyfill, and merely to start a little sooner.
    modulePreload: { polyfill: false },
    license: { fileName: LICENCES },
    // three.js is one chunk, and `make bench` holds the real budget.
    chunkSizeWarningLimit: 700,
    rolldownOptions: {
      input: ["index.html", "ludo.html", "chess.html", "loopback.html"],
      output: {
        codeSplitting: {
          groups: [{ name: chunkOf, debugName: "pages" }],
          includeDependenciesRecursively: false,
        },
      },
      preserveEntrySignatures: false,
      // The icons are one module. Inlined, each goes only to the pages that draw it.
      optimization: { inlineConst: { mode: "all" } },
    },
  },
});
