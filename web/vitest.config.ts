import { defineConfig } from "vitest/config";
import { constants } from "./constants.ts";

const page = {
  name: "page",
  include: ["tests/**/*.test.ts"],
  environment: "happy-dom",
  setupFiles: ["fake-indexeddb/auto", "tests/setup.ts"],
  // Starting the DOM takes longer than all the tests, so the files share one.
  isolate: false,
  restoreMocks: true,
  unstubGlobals: true,
};

export default defineConfig({
  define: constants("test"),
  server: { fs: { allow: [".."] } },
  test: {
    maxWorkers: 1,
    projects: [{ extends: true, test: page }, { test: { name: "build", include: ["*.test.ts"] } }],
  },
});
