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

export interface SetIdleLimit {
  readonly type: "set-idle-limit";
  readonly seconds: number | null;
}

export interface SetPace {
  readonly type: "set-pace";
  readonly days_a_move: number | null;
}

export interface AdoptSetup {
  readonly type: "adopt-setup";
  readonly setup: unknown;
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

export interface EraseRoom {
  readonly type: "erase-room";
}

export type RoomCommand =
  | Rename
  | Stay
  | Emote
  | OfferHandover
  | RemoveWatcher
  | SetIdleLimit
  | SetPace
  | AdoptSetup
  | Sit
  | Stand
  | FillSeat
  | Start
  | Rematch
  | Adjourn
  | ClaimWin
  | EraseRoom;

export interface ListGames {
  readonly type: "list-games";
  readonly before: number | null;
}

export interface ListResults {
  readonly type: "list-results";
  readonly after: number;
}

export interface ExportStandings {
  readonly type: "export-standings";
}

export type RoomQuery =
  | ListGames
  | ListResults
  | ExportStandings;

export interface Message {
  readonly key: string;
  readonly values: { readonly [name: string]: string | number | Message | ReadonlyArray<string | Message> };
}

export interface ListedGame {
  readonly number: number;
  readonly at: number;
  readonly summary: ReadonlyArray<Message>;
  readonly fragment: string | null;
}

export interface GamesListed {
  readonly type: "games-listed";
  readonly games: ReadonlyArray<ListedGame>;
}

export interface ResultsListed {
  readonly type: "results-listed";
  readonly results: { readonly [name: string]: "win" | "draw" | "loss" };
}

export type RoomAnswer =
  | GamesListed
  | ResultsListed;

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
  readonly seated: ReadonlyArray<number | null>;
  readonly wanted: ReadonlyArray<number>;
  readonly late: ReadonlyArray<number>;
  readonly days_a_move: number | null;
  readonly seconds_left: number | null;
  readonly games: number;
}
