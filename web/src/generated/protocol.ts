// Generated from the Python types by `make types`. Do not edit.

export interface Message {
  readonly key: string;
  readonly values: { readonly [name: string]: string | number | Message | ReadonlyArray<string | Message> };
}

export interface Hello {
  readonly type: "hello";
  readonly build: string;
  readonly game: "ludo" | "chess";
  readonly revision: number;
  readonly profile: unknown;
  readonly index: unknown;
  readonly record: unknown;
  readonly temporary: unknown;
  readonly table: string | null;
}

export interface Join {
  readonly type: "join";
  readonly build: string;
  readonly token: string;
  readonly name: string | null;
  readonly handover: string | null;
}

export interface Request {
  readonly type: "request";
  readonly id: number;
  readonly revision: number;
  readonly command: unknown;
}

export interface Ask {
  readonly type: "ask";
  readonly id: number;
  readonly query: unknown;
}

export interface Analyse {
  readonly type: "analyse";
  readonly id: number;
  readonly revision: number;
  readonly actions: number | null;
  readonly lines: number;
  readonly is_review: boolean;
}

export interface CancelAnalysis {
  readonly type: "cancel-analysis";
  readonly id: number;
}

export interface Ready {
  readonly type: "ready";
  readonly revision: number;
}

export interface Fetched {
  readonly type: "fetched";
  readonly record_id: string;
  readonly record: unknown;
}

export interface Pong {
  readonly type: "pong";
}

export type PageMessage =
  | Hello
  | Join
  | Request
  | Ask
  | Analyse
  | CancelAnalysis
  | Ready
  | Fetched
  | Pong;

export interface RecordChange {
  readonly id: string;
  readonly head: unknown;
  readonly keep: number;
  readonly append: ReadonlyArray<unknown>;
}

export interface IndexEntry {
  readonly id: string;
  readonly summary: string | Message;
  readonly code: string | null;
}

export interface Index {
  readonly format: number;
  readonly open: string;
  readonly games: ReadonlyArray<IndexEntry>;
  readonly code: string | null;
}

export interface Replaced {
  readonly summary: string | Message;
  readonly file: string;
  readonly notice: string | Message;
}

export interface Save {
  readonly records: ReadonlyArray<RecordChange>;
  readonly deleted: ReadonlyArray<string>;
  readonly index: Index | null;
  readonly profile: unknown;
  readonly replaced: Replaced | null;
  readonly temporary: unknown;
}

export interface SentEmote {
  readonly name: "hello" | "good-luck" | "well-played" | "wow" | "oops" | "good-game";
  readonly at: number;
}

export interface Person {
  readonly id: number;
  readonly name: string;
  readonly away_since: number | null;
  readonly is_gone: boolean;
  readonly is_idle: boolean;
  readonly is_absent: boolean;
  readonly idle_at: number | null;
  readonly emote: SentEmote | null;
}

export interface Seat {
  readonly colour: string;
  readonly bot: string | null;
  readonly name: string;
  readonly member: number | null;
  readonly strength: number | null;
  readonly skill: number | null;
}

export interface Score {
  readonly member: number;
  readonly name: string;
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
}

export interface RoomView {
  readonly code: string;
  readonly phase: "lobby" | "playing" | "over";
  readonly round: number;
  readonly host: number | null;
  readonly people: ReadonlyArray<Person>;
  readonly seats: ReadonlyArray<Seat>;
  readonly obstacle: Message | null;
  readonly rematch: ReadonlyArray<number>;
  readonly is_binding: boolean;
  readonly is_deserted: boolean;
  readonly is_paused: boolean;
  readonly claim_at: number | null;
  readonly idle_limit: number | null;
  readonly idle_limits: ReadonlyArray<number>;
  readonly days_a_move: number | null;
  readonly slow_paces: ReadonlyArray<number>;
  readonly wanted: ReadonlyArray<number>;
  readonly needs_move: boolean;
  readonly options: unknown;
  readonly setup: unknown;
  readonly standings: ReadonlyArray<Score>;
  readonly games: number;
  readonly most_games: number;
  readonly kept_until: number | null;
}

export interface Patience {
  readonly gone: number;
  readonly claim: number;
  readonly handover: number;
  readonly lobby: number;
  readonly game: number;
  readonly results: number;
}

export interface Sync {
  readonly type: "sync";
  readonly revision: number;
  readonly at: number;
  readonly view: unknown;
  readonly seat: string | null;
  readonly private: unknown;
  readonly local: unknown;
  readonly save: Save | null;
  readonly room: RoomView | null;
  readonly guide: unknown;
  readonly unreadable: Message | null;
  readonly table: string | null;
  readonly member: number | null;
  readonly patience: Patience | null;
}

export interface Update {
  readonly type: "update";
  readonly revision: number;
  readonly at: number;
  readonly view: unknown;
  readonly seat: string | null;
  readonly private: unknown;
  readonly local: unknown;
  readonly save: Save | null;
  readonly room: RoomView | null;
  readonly id: number | null;
  readonly by: number | null;
  readonly events: unknown;
}

export interface Checkpoint {
  readonly type: "checkpoint";
  readonly save: Save;
}

export interface Fetch {
  readonly type: "fetch";
  readonly id: number;
  readonly record_ids: ReadonlyArray<string>;
}

export interface Confirmed {
  readonly type: "confirmed";
  readonly id: number;
}

export interface Answer {
  readonly type: "answer";
  readonly id: number;
  readonly answer: unknown;
}

export interface Analysed {
  readonly type: "analysed";
  readonly id: number;
  readonly report: unknown;
  readonly is_final: boolean;
  readonly shortfall: Message | null;
}

export interface Ping {
  readonly type: "ping";
}

export interface Refusal {
  readonly type: "refusal";
  readonly id: number | null;
  readonly code: "malformed" | "oversized" | "stale" | "illegal" | "unconfirmed" | "outdated" | "failed" | "busy" | "stranger" | "unavailable" | "missing" | "removed" | "moved";
  readonly message: string | Message;
}

export type BackendMessage =
  | Sync
  | Update
  | Checkpoint
  | Fetch
  | Confirmed
  | Answer
  | Analysed
  | Ping
  | Refusal;
