/** Making and finding rooms, over HTTP. */

import type { Message } from "../generated/protocol";
import type { Summary } from "../generated/rooms";
import { hasServer } from "../net/exported";
import { message } from "../shell/text";
import { localSettings } from "../storage/localSettings";
import { setOwedSeat } from "./visits";

export type Listing = Summary & {
  /** The address that other devices can reach, which needn't be this page's. */
  readonly link: string;
  /** Whether only the server's own machine can follow it after all. */
  readonly is_local: boolean;
};

export interface Failure {
  readonly why: Message;
}

/** The server makes no room without its passphrase. */
export interface Locked extends Failure {
  /** False if none was typed, so that this only asks for it. */
  readonly isError: boolean;
}

const LOOKUP_MS = 10_000;
const PASSPHRASE = "passphrase";
const UNREACHABLE = message("page-unreachable");

/** The room that this page's address names, if it names one. */
export const roomCode = (hasServer && /^\/r\/([^/]+)/.exec(location.pathname)?.[1]) || null;

/** Resolves to the answer, or to why there is none. */
async function call<T>(path: string, request?: RequestInit): Promise<T | Failure> {
  try {
    const response = await fetch(path, request);
    const body = await response.json();
    return response.ok ? body : { why: body.message ?? UNREACHABLE };
  } catch {
    return { why: UNREACHABLE };
  }
}

/** With no passphrase typed, it tries the one that the server last took. */
export async function makeRoom(
  game: Summary["game"],
  typed?: string,
): Promise<Listing | Locked | Failure> {
  const headers = { "Content-Type": "application/json" };
  const body = JSON.stringify({ game, passphrase: typed || localSettings.get(PASSPHRASE) });
  const made = await call<Listing>("/api/rooms", { method: "POST", headers, body });
  if ("why" in made) return explain(made.why, Boolean(typed));
  setOwedSeat(made.code, true);
  if (typed) localSettings.set(PASSPHRASE, typed);
  return made;
}

function explain(why: Message, wasTyped: boolean): Locked | Failure {
  if (why.key === "passphrase-wrong" && !wasTyped) {
    // The server has changed it, which is no mistake of the player's.
    localSettings.remove(PASSPHRASE);
    return { why: message("passphrase-needed"), isError: false };
  }
  const isError = why.key !== "passphrase-needed";
  return why !== UNREACHABLE && (wasTyped || !isError) ? { why, isError } : { why };
}

/** Has a server that only this machine can reach listen on its network too. */
export function openToNetwork(): Promise<{ readonly url: string } | Failure> {
  return call("/api/network", { method: "POST" });
}

/** Takes a code as it was typed, or any text that holds a room's link. */
export async function findRoom(typed: string): Promise<Listing | Failure> {
  const written = /\/r\/([a-z]+)/i.exec(typed)?.[1] ?? typed.normalize("NFKC");
  const code = written.replace(/[^\p{L}\p{N}]/gu, "");
  if (code === "") return { why: message("page-needs-code") };
  return call(`/api/rooms/${encodeURIComponent(code)}`);
}

/** It is "unknown" if the server can't be reached, or can't say just now. */
export async function summaryOf(code: string): Promise<Summary | "missing" | "unknown"> {
  try {
    const response = await fetch(`/api/rooms/${code}`, { signal: AbortSignal.timeout(LOOKUP_MS) });
    // A proxy whose server is down may answer 404 too, but not in JSON.
    const body = await response.json();
    if (response.status === 404) return "missing";
    return response.ok ? body : "unknown";
  } catch {
    return "unknown";
  }
}
