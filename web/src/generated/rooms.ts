// Generated from the Python types by `make types`. Do not edit.

export interface Rename {
  readonly type: "rename";
  readonly name: string;
}

export interface Stay {
  readonly type: "stay";
}

export interface Emote {
  readonly type: "emote";
  readonly name: "hello" | "good-luck" | "well-played" | "wow" | "oops" | "good-game";
}

export interface OfferHandover {
  readonly type: "offer-handover";
  readonly secret: string;
}

export interface RemoveWatcher {
  readonly type: "remove-watcher";
  readonly member: number;
}

export interface Sit {
  readonly type: "sit";
  readonly colour: string;
}

export interface Stand {
  readonly type: "stand";
}

export interface FillSeat {
  readonly type: "fill-seat";
  readonly colour: string;
  readonly bot: string | null;
}

export interface SetIdleLimit {
  readonly type: "set-idle-limit";
  readonly seconds: number | null;
}

export interface Start {
  readonly type: "start";
}

export interface Rematch {
  readonly type: "rematch";
}

export interface Adjourn {
  readonly type: "adjourn";
}

export interface ClaimWin {
  readonly type: "claim-win";
}

export type RoomCommand =
  | Rename
  | Stay
  | Emote
  | OfferHandover
  | RemoveWatcher
  | Sit
  | Stand
  | FillSeat
  | SetIdleLimit
  | Start
  | Rematch
  | Adjourn
  | ClaimWin;

export interface SeatSummary {
  readonly colour: string;
  readonly name: string | null;
  readonly bot: string | null;
}

export interface Summary {
  readonly code: string;
  readonly game: "ludo" | "chess";
  readonly phase: "lobby" | "playing" | "over";
  readonly host: string | null;
  readonly seats: ReadonlyArray<SeatSummary>;
  readonly watching: number;
  readonly turn: string | null;
  readonly turn_member: number | null;
}
