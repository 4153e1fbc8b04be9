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
  | readonly ["report", id: number, result: string, isFinal: boolean]
  | readonly ["think", kind: keyof Searches, task: string];

export type Reply = { readonly result: string } | { readonly error: string };

export interface Search {
  readonly id: number;
  readonly task: string;
  /** The deadline for each of its steps. */
  readonly seconds: number;
}

export interface Searches {
  /** What the table is waiting for. */
  readonly job: Search | null;
  /** What the page has asked for. */
  readonly analysis: Search | null;
}

/** The result of "think", which takes one step of a search. */
export interface Found {
  /** The best so far. */
  readonly result: string;
  readonly isFinal: boolean;
}

/** The result of "receive", "wake", "finish" and "report". */
export interface Step extends Searches {
  readonly messages: readonly BackendMessage[];
  /** In seconds. */
  readonly wakeIn: number | null;
}
