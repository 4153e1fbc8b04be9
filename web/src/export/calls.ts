/** What passes between the page and its workers. parlour/worker.py has the Python end. */

import type { BackendMessage, Hello } from "../generated/protocol";

export const RUNTIME = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "msgspec.zip",
  "parlour.zip",
] as const;

/** Each part, gzipped. */
export type Runtime = Record<(typeof RUNTIME)[number], Uint8Array<ArrayBuffer>>;

/** A data: URL for a script. Tracebacks give `name`, in place of that long URL. */
export function scriptUrl(name: string, source: string): string {
  return `data:text/javascript,${encodeURIComponent(`${source}\n//# sourceURL=${name}`)}`;
}

/** A worker gets one call at a time, and answers each with one reply. */
export type Call =
  | readonly ["boot", Runtime]
  | readonly ["open", Hello["game"]]
  | readonly ["receive", string]
  | readonly ["wake"]
  | readonly ["finish", id: number, result: string]
  | readonly ["think", task: string];

export type Reply = { readonly result: string } | { readonly error: string };

/** A search that the table is waiting for. */
export interface Job {
  readonly id: number;
  readonly task: string;
  /** Its deadline. */
  readonly seconds: number;
}

/** The result of "receive", "wake" and "finish". */
export interface Step {
  readonly messages: readonly BackendMessage[];
  /** In seconds. */
  readonly wakeIn: number | null;
  readonly job: Job | null;
}
