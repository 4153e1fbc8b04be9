// Generated from the Python types by `make types`. Do not edit.

export interface Roll {
  readonly type: "roll";
}

export interface Move {
  readonly type: "move";
  readonly token: number;
}

export interface NewGame {
  readonly type: "new-game";
}

export interface NewPlayer {
  readonly colour: "red" | "blue" | "yellow" | "green";
  readonly bot: "classic" | "runner" | "sharp" | null;
  readonly name: string;
}

export interface SetUp {
  readonly type: "set-up";
  readonly players: ReadonlyArray<NewPlayer>;
  readonly rules: ReadonlyArray<"safe-cells" | "blockades" | "three-sixes" | "bonus-rolls" | "six-to-start" | "quick-game">;
}

export interface PlayOn {
  readonly type: "play-on";
}

export interface Preferences {
  readonly speed: "relaxed" | "normal" | "fast";
  readonly auto_roll: boolean;
  readonly auto_move: boolean;
  readonly hints: boolean;
  readonly shapes: boolean;
  readonly sound: boolean;
  readonly volume: number;
  readonly vibration: boolean;
}

export interface SetPreferences {
  readonly type: "set-preferences";
  readonly preferences: Preferences;
}

export interface LoadFile {
  readonly type: "load-file";
  readonly content: string;
}

export interface AddOnlineResults {
  readonly type: "add-online-results";
  readonly results: { readonly [name: string]: "win" | "draw" | "loss" };
}

export interface Seek {
  readonly type: "seek";
  readonly actions: number;
}

export interface SetPlaying {
  readonly type: "set-playing";
  readonly is_playing: boolean;
}

export interface SetRule {
  readonly type: "set-rule";
  readonly rule: "safe-cells" | "blockades" | "three-sixes" | "bonus-rolls" | "six-to-start" | "quick-game";
  readonly is_on: boolean;
}

export interface SetPreset {
  readonly type: "set-preset";
  readonly preset: "classic" | "quick" | "family";
}

export interface SetSpeed {
  readonly type: "set-speed";
  readonly speed: "relaxed" | "normal" | "fast";
}

export interface SetPlayOn {
  readonly type: "set-play-on";
  readonly is_on: boolean;
}

export type Command =
  | Roll
  | Move
  | NewGame
  | SetUp
  | PlayOn
  | SetPreferences
  | LoadFile
  | AddOnlineResults
  | Seek
  | SetPlaying
  | SetRule
  | SetPreset
  | SetSpeed
  | SetPlayOn;

export interface CountDice {
  readonly type: "count-dice";
}

export interface ExportFile {
  readonly type: "export-file";
  readonly is_shared: boolean;
}

export interface ShareGame {
  readonly type: "share-game";
  readonly side: string | null;
}

export interface PreviewFile {
  readonly type: "preview-file";
  readonly content: string;
}

export interface OpenLink {
  readonly type: "open-link";
  readonly link: string;
}

export interface LinkAsFile {
  readonly type: "link-as-file";
  readonly link: string;
}

export type Query =
  | CountDice
  | ExportFile
  | ShareGame
  | PreviewFile
  | OpenLink
  | LinkAsFile;

export interface Faces {
  readonly colour: "red" | "blue" | "yellow" | "green";
  readonly rolls: number;
  readonly counts: ReadonlyArray<number>;
  readonly usual: readonly [number, number];
}

export interface Dice {
  readonly type: "dice";
  readonly seed_hash: string;
  readonly seed: string | null;
  readonly seats: ReadonlyArray<Faces>;
}

export interface Exported {
  readonly type: "exported";
  readonly text: string;
}

export interface Message {
  readonly key: string;
  readonly values: { readonly [name: string]: string | number | Message | ReadonlyArray<string | Message> };
}

export interface Shared {
  readonly type: "shared";
  readonly fragment: string;
  readonly id: string;
  readonly summary: ReadonlyArray<Message>;
}

export interface Previewed {
  readonly type: "previewed";
  readonly lines: ReadonlyArray<Message>;
}

export interface Opened {
  readonly type: "opened";
  readonly temporary: unknown;
  readonly record: unknown;
}

export type Answer =
  | Dice
  | Exported
  | Shared
  | Previewed
  | Opened;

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

export interface Placed {
  readonly colour: "red" | "blue" | "yellow" | "green";
  readonly place: number;
}

export type Event =
  | ({ readonly type: "rolled" } & Rolled)
  | ({ readonly type: "passed" } & Passed)
  | ({ readonly type: "forfeited" } & Forfeited)
  | ({ readonly type: "moved" } & Moved)
  | ({ readonly type: "captured" } & Captured)
  | ({ readonly type: "won" } & Won)
  | ({ readonly type: "placed" } & Placed);

export interface Player {
  readonly colour: "red" | "blue" | "yellow" | "green";
  readonly bot: "classic" | "runner" | "sharp" | null;
  readonly name: string;
  readonly title: string | Message;
  readonly label: Message;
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

export interface View {
  readonly turn: "red" | "blue" | "yellow" | "green";
  readonly tokens: ReadonlyArray<ReadonlyArray<number>>;
  readonly die: number | null;
  readonly last_action: ReadonlyArray<Message>;
  readonly badge: Message;
  readonly instructions: Message;
  readonly players: ReadonlyArray<Player>;
  readonly rules: ReadonlyArray<"safe-cells" | "blockades" | "three-sixes" | "bonus-rolls" | "six-to-start" | "quick-game">;
  readonly marks: Marks;
  readonly places: ReadonlyArray<"red" | "blue" | "yellow" | "green">;
  readonly result: Result | null;
}

export interface Prompt {
  readonly headline: Message;
  readonly status: ReadonlyArray<Message>;
}

export interface Choice {
  readonly token: number;
  readonly target: number;
  readonly captures: number;
  readonly earns_bonus: boolean;
  readonly threats: ReadonlyArray<"red" | "blue" | "yellow" | "green">;
}

export interface PrivateView {
  readonly phase: "roll" | "choose" | "wait" | "won";
  readonly prompt: Prompt;
  readonly automatic: Prompt | null;
  readonly choices: ReadonlyArray<Choice>;
  readonly refusals: ReadonlyArray<Message | null>;
  readonly forced: number | null;
  readonly hint: number | null;
}

export interface Route {
  readonly colour: "red" | "blue" | "yellow" | "green";
  readonly path: ReadonlyArray<readonly [number, number]>;
}

export interface Preset {
  readonly name: "classic" | "quick" | "family";
  readonly rules: ReadonlyArray<"safe-cells" | "blockades" | "three-sixes" | "bonus-rolls" | "six-to-start" | "quick-game">;
  readonly rolls: ReadonlyArray<readonly [number, number]>;
}

export interface Guide {
  readonly grid: number;
  readonly loop_length: number;
  readonly seats: ReadonlyArray<Route>;
  readonly rules: ReadonlyArray<"safe-cells" | "blockades" | "three-sixes" | "bonus-rolls" | "six-to-start" | "quick-game">;
  readonly presets: ReadonlyArray<Preset>;
  readonly bots: ReadonlyArray<"classic" | "runner" | "sharp">;
  readonly name_length: number;
}

export type Report =
  | never;

export interface Tally {
  readonly name: string | Message;
  readonly games: number;
  readonly wins: number;
}

export interface OnlineTally {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

export interface Playback {
  readonly actions: number;
  readonly length: number;
  readonly is_playing: boolean;
}

export interface LocalView {
  readonly preferences: Preferences;
  readonly tallies: ReadonlyArray<Tally>;
  readonly online: OnlineTally;
  readonly is_full: boolean;
  readonly can_play_on: boolean;
  readonly temporary: Playback | null;
  readonly largest_file: number;
}

export interface LudoTerms {
  readonly rules: ReadonlyArray<"safe-cells" | "blockades" | "three-sixes" | "bonus-rolls" | "six-to-start" | "quick-game">;
  readonly speed: "relaxed" | "normal" | "fast";
  readonly plays_on: boolean;
}

export type RoomOptions =
  | LudoTerms;

export const DEFAULT_PREFERENCES: Preferences = {"speed":"normal","auto_roll":false,"auto_move":false,"hints":false,"shapes":false,"sound":true,"volume":70,"vibration":true};
