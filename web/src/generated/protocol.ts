// Generated from the Python dataclasses by `make types`. Do not edit.

export interface Hello {
  readonly protocol: number;
  readonly game: "ludo" | "chess";
  readonly record: unknown;
  readonly profile: unknown;
}

export interface Request {
  readonly id: number;
  readonly revision: number;
  readonly command: unknown;
}

export interface Ask {
  readonly id: number;
  readonly query: unknown;
}

export interface Ready {
  readonly revision: number;
}

export type ClientMessage =
  | ({ readonly type: "hello" } & Hello)
  | ({ readonly type: "request" } & Request)
  | ({ readonly type: "ask" } & Ask)
  | ({ readonly type: "ready" } & Ready);

export interface Replaced {
  readonly summary: string;
  readonly file: string;
  readonly notice: string;
}

export interface Save {
  readonly head: unknown;
  readonly keep: number;
  readonly append: ReadonlyArray<unknown>;
  readonly profile: unknown;
  readonly replaced: Replaced | null;
}

export interface Sync {
  readonly revision: number;
  readonly guide: unknown;
  readonly view: unknown;
  readonly save: Save;
  readonly unreadable: string | null;
}

export interface Update {
  readonly id: number | null;
  readonly revision: number;
  readonly events: ReadonlyArray<unknown>;
  readonly view: unknown;
  readonly save: Save;
}

export interface Checkpoint {
  readonly save: Save;
}

export interface Answer {
  readonly id: number;
  readonly answer: unknown;
}

export interface Refusal {
  readonly id: number | null;
  readonly code: "malformed" | "oversized" | "stale" | "illegal" | "unconfirmed" | "outdated" | "failed" | "busy";
  readonly message: string;
}

export type HostMessage =
  | ({ readonly type: "sync" } & Sync)
  | ({ readonly type: "update" } & Update)
  | ({ readonly type: "checkpoint" } & Checkpoint)
  | ({ readonly type: "answer" } & Answer)
  | ({ readonly type: "refusal" } & Refusal);

export const PROTOCOL = 1;
