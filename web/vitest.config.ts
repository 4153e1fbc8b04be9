import { defineConfig } from "vitest/config";

export default defineConfig({
  define: { BUILD_ID: JSON.stringify("test") },
  server: { fs: { allow: [".."] } },
  test: {
    environment: "happy-dom",
    setupFiles: ["fake-indexeddb/auto", "tests/setup.ts"],
    // Starting the DOM takes longer than all the tests, so the files share one.
    isolate: false,
    maxWorkers: 1,
    restoreMocks: true,
    unstubGlobals: true,
  },
});
