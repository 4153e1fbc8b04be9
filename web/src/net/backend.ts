/** What runs the Python tables for a page: the server, or in an export a worker. */

import type { BackendMessage, Hello, PageMessage } from "../generated/protocol";

declare global {
  /** The build fills it in, from web/buildId.ts. */
  const BUILD_ID: string;
}

export type GameName = Hello["game"];

export const GAMES: readonly GameName[] = ["ludo", "chess"];

export interface Backend {
  /** Drops the message if there is no connection. */
  send(message: PageMessage): void;
  /** Ends the connection, and doesn't reconnect. */
  close(): void;
}

export interface Listener {
  /** Called again after every reconnection, since each one starts with a greeting. */
  opened(): void;
  received(message: BackendMessage): void;
  closed(): void;
}

/** JSON in which half a surrogate pair becomes U+FFFD, since Python's reader refuses those. */
export function encode(value: unknown): string {
  return JSON.stringify(value, (_, each) =>
    typeof each === "string" ? each.replace(/\p{Surrogate}/gu, "\ufffd") : each,
  );
}
