import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../src/parlour/server/static",
    emptyOutDir: true,
    license: { fileName: "assets/licences.md" },
    // three.js is one chunk, and `make bench` holds the real budget.
    chunkSizeWarningLimit: 700,
    rolldownOptions: { input: ["index.html", "ludo.html", "chess.html"] },
  },
});
