/** Gives each test a fresh page: empty storage, a clock of its own, and no network. */

import { afterEach, beforeEach, vi } from "vitest";
import { sourcesOf } from "../catalogues";
import { remark } from "../src/shell/remark";
import { inTransaction } from "../src/storage/database";
import { catalogue } from "../src/text/loading";
import { FakeSocket } from "./helpers";

for (const source of Object.values(sourcesOf("en"))) catalogue.value.add(source);

let listening: AbortController;

beforeEach(async () => {
  await inTransaction((entries) => entries.clear());
  localStorage.clear();
  sessionStorage.clear();
  remark.value = null;
  FakeSocket.all = [];
  vi.useFakeTimers({
    toFake: ["setTimeout", "clearTimeout", "setInterval", "Date", "performance"],
  });
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("fetch", () => Promise.reject(new TypeError("There is no network.")));
  vi.stubGlobal(
    "BroadcastChannel",
    class {
      postMessage() {}
    },
  );
  vi.stubGlobal("reportError", (error: unknown) => {
    throw error;
  });

  listening = new AbortController();
  for (const target of [globalThis, document]) {
    const listen = target.addEventListener.bind(target);
    vi.spyOn(target, "addEventListener").mockImplementation((type, listener, options) =>
      listen(type, listener, { ...Object(options), signal: listening.signal }),
    );
  }
});

afterEach(() => {
  listening.abort();
  vi.useRealTimers();
});
