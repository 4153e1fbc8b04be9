/** Making and finding rooms, over HTTP. */

import type { Summary } from "../generated/online";
import { hasServer } from "../hosts/reach";

export type Listing = Summary & {
  /** The address that other devices can reach, which needn't be this page's. */
  readonly link: string;
};

/** The room that this page's address names, if it names one. */
export const roomCode = (hasServer && /^\/r\/([^/]+)/.exec(location.pathname)?.[1]) || null;

/** Resolves to the room, or to why there is none. */
async function call(path: string, request?: RequestInit): Promise<Listing | string> {
  try {
    const response = await fetch(path, request);
    const body = await response.json();
    return response.ok ? body : body.error;
  } catch {
    return "Can’t reach Parlour. Check your connection, and try again.";
  }
}

export function makeRoom(game: Summary["game"]): Promise<Listing | string> {
  const headers = { "Content-Type": "application/json" };
  return call("/api/rooms", { method: "POST", headers, body: JSON.stringify({ game }) });
}

/** Takes a code as it was typed, or any text that holds a room's link. */
export async function findRoom(typed: string): Promise<Listing | string> {
  const code = (/\/r\/([a-z]+)/i.exec(typed)?.[1] ?? typed.normalize("NFKC")).replace(
    /[^\p{L}\p{N}]/gu,
    "",
  );
  if (code === "") return "Type the room’s code, or paste its link.";
  return call(`/api/rooms/${encodeURIComponent(code)}`);
}
