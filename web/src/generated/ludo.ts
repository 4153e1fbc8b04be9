// Generated from the Python dataclasses by `make types`. Do not edit.

export interface Move {
  readonly token: number;
}

export type Command =
  | ({ readonly type: "roll" })
  | ({ readonly type: "move" } & Move)
  | ({ readonly type: "new-game" });

export interface Rolled {
  readonly colour: "red" | "blue" | "yellow" | "green";
  readonly die: number;
}

export interface Passed {
  readonly colour: "red" | "blue" | "yellow" | "green";
  readonly die: number;
}

export interface Moved {
  readonly colour: "red" | "blue" | "yellow" | "green";
  readonly token: number;
  readonly origin: number;
  readonly target: number;
}

export interface Captured {
  readonly colour: "red" | "blue" | "yellow" | "green";
  readonly token: number;
}

export interface Won {
  readonly colour: "red" | "blue" | "yellow" | "green";
}

export type Event =
  | ({ readonly type: "rolled" } & Rolled)
  | ({ readonly type: "passed" } & Passed)
  | ({ readonly type: "moved" } & Moved)
  | ({ readonly type: "captured" } & Captured)
  | ({ readonly type: "won" } & Won);

export interface Choice {
  readonly token: number;
  readonly target: number;
  readonly captures: number;
}

export interface View {
  readonly phase: "roll" | "choose" | "bot" | "won";
  readonly turn: "red" | "blue" | "yellow" | "green";
  readonly tokens: ReadonlyArray<ReadonlyArray<number>>;
  readonly die: number | null;
  readonly choices: ReadonlyArray<Choice>;
  readonly headline: string;
  readonly status: string;
  readonly news: string;
}

export interface Seat {
  readonly colour: "red" | "blue" | "yellow" | "green";
  readonly path: ReadonlyArray<readonly [number, number]>;
}

export interface Guide {
  readonly grid: number;
  readonly loop_length: number;
  readonly player: "red" | "blue" | "yellow" | "green";
  readonly seats: ReadonlyArray<Seat>;
}

export type Query =
  | never;

export type Answer =
  | never;
