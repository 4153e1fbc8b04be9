// Generated from the Python dataclasses by `make types`. Do not edit.

export interface Join {
  readonly protocol: number;
  readonly token: string;
  readonly name: string | null;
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

export type ClientMessage =
  | ({ readonly type: "join" } & Join)
  | ({ readonly type: "request" } & Request)
  | ({ readonly type: "ask" } & Ask)
  | ({ readonly type: "pong" });

export interface Patience {
  readonly gone: number;
  readonly claim: number;
  readonly lobby: number;
  readonly game: number;
}

export interface Person {
  readonly id: number;
  readonly name: string;
  readonly away_since: number | null;
  readonly is_gone: boolean;
}

export interface Seat {
  readonly colour: string;
  readonly member: number | null;
  readonly bot: "classic" | "runner" | "sharp" | null;
}

export interface RoomView {
  readonly code: string;
  readonly phase: "lobby" | "playing" | "over";
  readonly round: number;
  readonly host: number | null;
  readonly people: ReadonlyArray<Person>;
  readonly seats: ReadonlyArray<Seat>;
  readonly obstacle: string | null;
  readonly rematch: ReadonlyArray<number>;
  readonly is_binding: boolean;
}

export interface Sync {
  readonly member: number;
  readonly revision: number;
  readonly at: number;
  readonly patience: Patience;
  readonly guide: unknown;
  readonly room: RoomView;
  readonly game: unknown;
}

export interface Update {
  readonly by: number | null;
  readonly id: number | null;
  readonly revision: number;
  readonly at: number;
  readonly events: unknown;
  readonly room: RoomView;
  readonly game: unknown;
}

export interface Confirmed {
  readonly id: number;
}

export interface Answer {
  readonly id: number;
  readonly answer: unknown;
}

export interface Refusal {
  readonly id: number | null;
  readonly code: "malformed" | "oversized" | "stale" | "illegal" | "unconfirmed" | "outdated" | "failed" | "stranger" | "busy" | "unavailable" | "missing";
  readonly message: string;
}

export type ServerMessage =
  | ({ readonly type: "sync" } & Sync)
  | ({ readonly type: "update" } & Update)
  | ({ readonly type: "confirmed" } & Confirmed)
  | ({ readonly type: "answer" } & Answer)
  | ({ readonly type: "refusal" } & Refusal)
  | ({ readonly type: "ping" });

export interface Rename {
  readonly name: string;
}

export interface Sit {
  readonly colour: string;
}

export interface FillSeat {
  readonly colour: string;
  readonly bot: "classic" | "runner" | "sharp" | null;
}

export type RoomCommand =
  | ({ readonly type: "rename" } & Rename)
  | ({ readonly type: "sit" } & Sit)
  | ({ readonly type: "stand" })
  | ({ readonly type: "fill-seat" } & FillSeat)
  | ({ readonly type: "start" })
  | ({ readonly type: "rematch" })
  | ({ readonly type: "adjourn" });

export interface SeatSummary {
  readonly colour: string;
  readonly name: string | null;
  readonly bot: "classic" | "runner" | "sharp" | null;
}

export interface Summary {
  readonly code: string;
  readonly game: "ludo" | "chess";
  readonly phase: "lobby" | "playing" | "over";
  readonly host: string | null;
  readonly seats: ReadonlyArray<SeatSummary>;
  readonly watching: number;
}

export const PROTOCOL = 1;
