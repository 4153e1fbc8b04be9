import { defineConfig } from "vite";
import { BROWSERS } from "./browsers.ts";
import { buildId } from "./buildId.ts";
import { catalogues, languages, sourcesOf } from "./catalogues.ts";
import { constants } from "./constants.ts";

/** An export has no addresses to load chunks from, so each entry is built alone, as one script. */
const ENTRIES = {
  index: "index.html",
  ludo: "ludo.html",
  chess: "chess.html",
  main: "src/export/main.ts",
  worker: "src/export/worker.ts",
  service: "src/export/service.ts",
};

/** The first script holds these itself, since it must be able to say that no part can be read. */
const SPLASH_WORDS = Object.fromEntries(languages().map((each) => [each, sourcesOf(each).splash]));

export default defineConfig({
  define: { ...constants(buildId()), SPLASH_WORDS: JSON.stringify(SPLASH_WORDS) },
  plugins: [
    {
      ...catalogues((language) => [[`${language}.words`, JSON.stringify(sourcesOf(language))]]),
      applyToEnvironment: ({ name }) => name === "main",
    },
  ],
  builder: {
    async buildApp(builder) {
      for (const name of Object.keys(ENTRIES)) await builder.build(builder.environments[name]);
    },
  },
  environments: Object.fromEntries(
    Object.entries(ENTRIES).map(([name, input]) => [
      name,
      {
        consumer: "client",
        build: {
          target: BROWSERS,
          outDir: `../build/export/${name}`,
          emptyOutDir: true,
          license: { fileName: "licences.json" },
          assetsInlineLimit: () => true,
          chunkSizeWarningLimit: 1000,
          modulePreload: false,
          rolldownOptions: {
            input,
            output: {
              codeSplitting: false,
              entryFileNames: `${name}.js`,
              assetFileNames: `${name}[extname]`,
            },
          },
        },
      },
    ]),
  ),
});
