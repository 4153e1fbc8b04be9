// Runs a Python script under Pyodide: node pyodide.mjs SCRIPT [NAME=FOLDER]...
// Each FOLDER appears at /NAME. If one is /stdlib, its python_stdlib.zip replaces the stock one.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, ...pairs] = process.argv.slice(2);
const folders = new Map(pairs.map((pair) => pair.split(/=(.*)/, 2)));
const python = await loadPyodide({
  // A fixed hash seed, so that the same sources give the same bytecode.
  env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" },
  stdLibURL: folders.has("stdlib") ? `${folders.get("stdlib")}/python_stdlib.zip` : undefined,
});
for (const [name, root] of folders) {
  python.FS.mkdir(`/${name}`);
  python.FS.mount(python.FS.filesystems.NODEFS, { root }, `/${name}`);
}
try {
  python.runPython(readFileSync(script, "utf-8"), { filename: script });
} catch (error) {
  // Left uncaught, it would be printed with all of Pyodide's one long line of source.
  console.error(error.message);
  process.exit(1);
}
