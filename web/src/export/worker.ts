/** Runs in a worker: boots Pyodide from the parts that it is handed, then passes calls to it. */

import type { loadPyodide, PyodideAPI } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import { type Call, type Reply, type Runtime, scriptUrl } from "./calls";

type Options = NonNullable<Parameters<typeof loadPyodide>[0]>;

/** Never reached: `fetch` is answered here. */
const INDEX = "https://pyodide.invalid/";

let python: PyodideAPI;
let backend: Record<string, (...given: unknown[]) => string>;

function fail(error: unknown): void {
  const reply: Reply = { error: error instanceof Error ? error.message : String(error) };
  postMessage(reply);
}

self.onmessage = ({ data }: MessageEvent<Call>) =>
  answer(data).then((result) => postMessage({ result } satisfies Reply), fail);
self.onunhandledrejection = ({ reason }) => fail(reason);

async function answer(call: Call): Promise<string> {
  if (call[0] === "boot") {
    python = await boot(call[1]);
  } else if (call[0] === "open") {
    backend = python.pyimport("parlour.worker").WorkerBackend(BUILD_ID);
    // Imports the game now, so that no hello or search has to wait for that.
    python.pyimport("parlour.local.session").local_game(call[1]);
    // What has been imported lasts for ever, so the collector has no reason to look at it.
    python.runPython("import gc; gc.freeze(); gc.enable()");
  } else if (call[0] === "think") {
    return python.pyimport("parlour.worker").think(call[1], call[2]);
  } else {
    const [method, ...given] = call;
    return backend[method]?.(...given) ?? "";
  }
  return "";
}

async function boot(runtime: Runtime): Promise<PyodideAPI> {
  // In a worker that was started from a data: URL, WebKit can neither read a Blob nor import one.
  const unpack = (name: keyof Runtime, type = "application/octet-stream") => {
    const stream = new Response(runtime[name]).body?.pipeThrough(new DecompressionStream("gzip"));
    return new Response(stream, { headers: { "Content-Type": type } });
  };
  const load = async (name: keyof Runtime) =>
    import(/* @vite-ignore */ scriptUrl(name, await unpack(name).text()));

  // Pyodide only logs a failure to get these two, and then waits for ever.
  const compiling = WebAssembly.compileStreaming(unpack("pyodide.asm.wasm", "application/wasm"));
  const [wasm, library, msgspec, parlour, loader, emscripten] = await Promise.all([
    compiling,
    unpack("python_stdlib.zip").arrayBuffer(),
    unpack("msgspec.zip").arrayBuffer(),
    unpack("parlour.zip").arrayBuffer(),
    load("pyodide.mjs"),
    load("pyodide.asm.mjs"),
  ]);
  globalThis.fetch = async (url) => new Response(String(url).endsWith(".zip") ? library : null);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const instance = await WebAssembly.instantiate(wasm, imports).catch((error) => {
      fail(error);
      throw error;
    });
    return { module: wasm, instance };
  };

  const options: Options = {
    indexURL: INDEX,
    // Nothing is installed through Pyodide's list of packages.
    lockFileContents: JSON.stringify({ info, packages: {} }),
    createPyodideModule: emscripten.default,
  };
  const booted: PyodideAPI = await loader.loadPyodide(options);
  // Python imports Parlour straight from its archive, but can't do so with an extension module.
  booted.unpackArchive(msgspec, "zip", { extractDir: "/packages" });
  booted.FS.writeFile("/parlour.zip", new Uint8Array(parlour));
  booted.runPython("import gc, sys; gc.disable(); sys.path[:0] = '/parlour.zip', '/packages'");
  return booted;
}
