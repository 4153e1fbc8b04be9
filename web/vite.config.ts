import { defineConfig } from "vite";
import { BROWSERS } from "./browsers.ts";

export default defineConfig({
  build: {
    target: BROWSERS,
    outDir: "../src/parlour/server/static",
    emptyOutDir: true,
    license: { fileName: "assets/licences.md" },
    // three.js is one chunk, and `make bench` holds the real budget.
    chunkSizeWarningLimit: 700,
    rolldownOptions: { input: ["index.html", "ludo.html", "chess.html", "loopback.html"] },
  },
});
