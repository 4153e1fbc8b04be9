// Generated from the Python dataclasses by `make types`. Do not edit.

export interface Move {
  readonly token: number;
}

export interface Player {
  readonly colour: "red" | "blue" | "yellow" | "green";
  readonly bot: "classic" | "runner" | "sharp" | null;
  readonly name: string;
}

export interface SetUp {
  readonly players: ReadonlyArray<Player>;
  readonly rules: ReadonlyArray<"safe-cells" | "blockades" | "three-sixes" | "bonus-rolls" | "six-to-start" | "quick-game">;
}

export interface Preferences {
  readonly speed: "relaxed" | "normal" | "fast";
  readonly auto_roll: boolean;
  readonly auto_move: boolean;
  readonly hints: boolean;
  readonly shapes: boolean;
  readonly sound: boolean;
}

export interface SetPreferences {
  readonly preferences: Preferences;
}

export interface LoadFile {
  readonly content: string;
}

export type Command =
  | ({ readonly type: "roll" })
  | ({ readonly type: "move" } & Move)
  | ({ readonly type: "new-game" })
  | ({ readonly type: "set-up" } & SetUp)
  | ({ readonly type: "set-preferences" } & SetPreferences)
  | ({ readonly type: "load-file" } & LoadFile);

export interface Rolled {
  readonly colour: "red" | "blue" | "yellow" | "green";
  readonly die: number;
}

export interface Passed {
  readonly colour: "red" | "blue" | "yellow" | "green";
  readonly die: number;
}

export interface Forfeited {
  readonly colour: "red" | "blue" | "yellow" | "green";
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
  | ({ readonly type: "forfeited" } & Forfeited)
  | ({ readonly type: "moved" } & Moved)
  | ({ readonly type: "captured" } & Captured)
  | ({ readonly type: "won" } & Won);

export interface Choice {
  readonly token: number;
  readonly target: number;
  readonly captures: number;
  readonly earns_bonus: boolean;
}

export interface Occupant {
  readonly player: Player;
  readonly label: string;
}

export interface Blockade {
  readonly colour: "red" | "blue" | "yellow" | "green";
  readonly cell: readonly [number, number];
}

export interface Marks {
  readonly safe: ReadonlyArray<readonly [number, number]>;
  readonly blockades: ReadonlyArray<Blockade>;
  readonly sixes: ReadonlyArray<boolean>;
}

export interface Standing {
  readonly colour: "red" | "blue" | "yellow" | "green";
  readonly place: number;
  readonly finished: number;
  readonly captured: number;
  readonly lost: number;
  readonly race: ReadonlyArray<number>;
}

export interface Result {
  readonly rolls: number;
  readonly standings: ReadonlyArray<Standing>;
  readonly checks_out: boolean;
}

export interface Tally {
  readonly name: string;
  readonly games: number;
  readonly wins: number;
}

export interface View {
  readonly phase: "roll" | "choose" | "bot" | "won";
  readonly turn: "red" | "blue" | "yellow" | "green";
  readonly tokens: ReadonlyArray<ReadonlyArray<number>>;
  readonly die: number | null;
  readonly choices: ReadonlyArray<Choice>;
  readonly refusals: ReadonlyArray<string | null>;
  readonly hint: number | null;
  readonly is_automatic: boolean;
  readonly headline: string;
  readonly status: string;
  readonly when_automatic: readonly [string, string];
  readonly news: string;
  readonly badge: string;
  readonly instructions: string;
  readonly occupants: ReadonlyArray<Occupant>;
  readonly rules: ReadonlyArray<"safe-cells" | "blockades" | "three-sixes" | "bonus-rolls" | "six-to-start" | "quick-game">;
  readonly marks: Marks;
  readonly result: Result | null;
  readonly preferences: Preferences;
  readonly tallies: ReadonlyArray<Tally>;
}

export interface Seat {
  readonly colour: "red" | "blue" | "yellow" | "green";
  readonly path: ReadonlyArray<readonly [number, number]>;
}

export interface RuleText {
  readonly rule: "safe-cells" | "blockades" | "three-sixes" | "bonus-rolls" | "six-to-start" | "quick-game";
  readonly name: string;
  readonly effect: string;
}

export interface BotText {
  readonly bot: "classic" | "runner" | "sharp";
  readonly name: string;
  readonly manner: string;
}

export interface Limits {
  readonly name_length: number;
  readonly file_bytes: number;
  readonly file_too_large: string;
}

export interface Guide {
  readonly grid: number;
  readonly loop_length: number;
  readonly seats: ReadonlyArray<Seat>;
  readonly rules: ReadonlyArray<RuleText>;
  readonly bots: ReadonlyArray<BotText>;
  readonly limits: Limits;
}

export interface PreviewFile {
  readonly content: string;
}

export type Query =
  | ({ readonly type: "count-dice" })
  | ({ readonly type: "export-file" })
  | ({ readonly type: "preview-file" } & PreviewFile);

export interface Faces {
  readonly colour: "red" | "blue" | "yellow" | "green";
  readonly rolls: number;
  readonly counts: ReadonlyArray<number>;
  readonly usual: readonly [number, number];
}

export interface Dice {
  readonly seed_hash: string;
  readonly seed: string | null;
  readonly seats: ReadonlyArray<Faces>;
}

export interface Exported {
  readonly text: string;
}

export interface Previewed {
  readonly lines: ReadonlyArray<string>;
}

export type Answer =
  | ({ readonly type: "dice" } & Dice)
  | ({ readonly type: "exported" } & Exported)
  | ({ readonly type: "previewed" } & Previewed);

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

export interface SetRule {
  readonly rule: "safe-cells" | "blockades" | "three-sixes" | "bonus-rolls" | "six-to-start" | "quick-game";
  readonly is_on: boolean;
}

export interface SetSpeed {
  readonly speed: "relaxed" | "normal" | "fast";
}

export type OnlineCommand =
  | ({ readonly type: "rename" } & Rename)
  | ({ readonly type: "sit" } & Sit)
  | ({ readonly type: "stand" })
  | ({ readonly type: "fill-seat" } & FillSeat)
  | ({ readonly type: "start" })
  | ({ readonly type: "rematch" })
  | ({ readonly type: "adjourn" })
  | ({ readonly type: "set-rule" } & SetRule)
  | ({ readonly type: "set-speed" } & SetSpeed)
  | ({ readonly type: "roll" })
  | ({ readonly type: "move" } & Move);

export interface Shared {
  readonly rules: ReadonlyArray<"safe-cells" | "blockades" | "three-sixes" | "bonus-rolls" | "six-to-start" | "quick-game">;
  readonly speed: "relaxed" | "normal" | "fast";
  readonly view: View | null;
  readonly headline: string;
  readonly status: string;
  readonly forced: number | null;
}
