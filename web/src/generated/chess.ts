// Generated from the Python dataclasses by `make types`. Do not edit.

export interface Place {
  readonly kind: string;
  readonly square: string;
}

export interface Erase {
  readonly square: string;
}

export interface Relocate {
  readonly origin: string;
  readonly target: string;
}

export interface LoadArmy {
  readonly code: string;
}

export interface Design {
  readonly name: string;
  readonly emoji: string;
  readonly cost: number;
  readonly moves: ReadonlyArray<"n" | "ne" | "e" | "se" | "s" | "sw" | "w" | "nw">;
  readonly attacks: ReadonlyArray<"n" | "ne" | "e" | "se" | "s" | "sw" | "w" | "nw">;
  readonly shots: boolean;
  readonly knight_jumps: boolean;
  readonly chain: boolean;
  readonly aura: boolean;
  readonly promotion: boolean;
  readonly revenge: boolean;
}

export interface RestoreDraft {
  readonly army: string;
  readonly packs: ReadonlyArray<string>;
  readonly bans: ReadonlyArray<string>;
  readonly design: Design | null;
}

export interface SetPack {
  readonly pack: string;
  readonly is_on: boolean;
}

export interface SetBan {
  readonly kind: string;
  readonly is_banned: boolean;
}

export interface SetNeutrals {
  readonly is_on: boolean;
}

export interface SetPower {
  readonly power: string | null;
}

export interface TimeControl {
  readonly seconds: number;
  readonly increment: number;
}

export interface SetClock {
  readonly control: TimeControl | null;
}

export interface Done {
  readonly is_confirmed: boolean;
}

export interface Act {
  readonly action: string;
  readonly is_confirmed: boolean;
}

export interface Pause {
  readonly is_paused: boolean;
}

export interface NewGame {
  readonly army: string | null;
}

export interface Preferences {
  readonly level: "easy" | "normal" | "hard" | "expert";
  readonly sound: boolean;
  readonly display: "fill" | "16:9" | "4:3";
  readonly flip: boolean;
  readonly strength: number;
}

export interface SetPreferences {
  readonly preferences: Preferences;
}

export interface SaveDesign {
  readonly design: Design | null;
}

export interface SaveArmy {
  readonly name: string;
}

export interface DeleteArmy {
  readonly name: string;
}

export interface Army {
  readonly name: string;
  readonly code: string;
}

export interface RestoreArmy {
  readonly army: Army;
}

export interface LoadFile {
  readonly content: string;
}

export interface JoinRoom {
  readonly code: string;
}

export interface DeleteRoom {
  readonly code: string;
  readonly is_confirmed: boolean;
}

export interface PasteRoom {
  readonly text: string;
}

export type Command =
  | ({ readonly type: "place" } & Place)
  | ({ readonly type: "erase" } & Erase)
  | ({ readonly type: "relocate" } & Relocate)
  | ({ readonly type: "reset-setup" })
  | ({ readonly type: "random-army" })
  | ({ readonly type: "load-army" } & LoadArmy)
  | ({ readonly type: "restore-draft" } & RestoreDraft)
  | ({ readonly type: "set-pack" } & SetPack)
  | ({ readonly type: "set-ban" } & SetBan)
  | ({ readonly type: "set-neutrals" } & SetNeutrals)
  | ({ readonly type: "set-power" } & SetPower)
  | ({ readonly type: "set-clock" } & SetClock)
  | ({ readonly type: "done" } & Done)
  | ({ readonly type: "act" } & Act)
  | ({ readonly type: "undo" })
  | ({ readonly type: "hint" })
  | ({ readonly type: "resign" })
  | ({ readonly type: "agree-draw" })
  | ({ readonly type: "pause" } & Pause)
  | ({ readonly type: "new-game" } & NewGame)
  | ({ readonly type: "rematch" })
  | ({ readonly type: "set-preferences" } & SetPreferences)
  | ({ readonly type: "save-design" } & SaveDesign)
  | ({ readonly type: "save-army" } & SaveArmy)
  | ({ readonly type: "delete-army" } & DeleteArmy)
  | ({ readonly type: "restore-army" } & RestoreArmy)
  | ({ readonly type: "load-file" } & LoadFile)
  | ({ readonly type: "create-room" })
  | ({ readonly type: "join-room" } & JoinRoom)
  | ({ readonly type: "leave-room" })
  | ({ readonly type: "delete-room" } & DeleteRoom)
  | ({ readonly type: "paste-room" } & PasteRoom);

export interface Status {
  readonly shield: boolean;
  readonly stun: number;
  readonly curse: number;
  readonly cooldown: number;
  readonly charge: number;
  readonly lives: number;
  readonly lunches: number;
  readonly link: number;
  readonly target: number;
}

export interface Line {
  readonly vector: readonly [number, number];
  readonly moves: number;
  readonly captures: number;
}

export interface Geometry {
  readonly lines: ReadonlyArray<Line>;
  readonly jumps: ReadonlyArray<readonly [number, number]>;
  readonly double_step: boolean;
}

export interface PieceState {
  readonly id: number;
  readonly side: "white" | "black" | "neutral";
  readonly kind: string;
  readonly form: string;
  readonly square: string;
  readonly status: Status;
  readonly geometry: Geometry | null;
}

export interface Moved {
  readonly piece: PieceState;
  readonly origin: string;
  readonly verb: string;
}

export interface Rearranged {
  readonly moves: ReadonlyArray<Moved>;
}

export interface Used {
  readonly piece: PieceState;
  readonly verb: string;
  readonly square: string;
  readonly target: PieceState | null;
}

export interface Attacked {
  readonly piece: PieceState;
  readonly cause: string;
  readonly target: PieceState;
}

export interface Splashed {
  readonly piece: PieceState;
  readonly cause: string;
  readonly squares: ReadonlyArray<string>;
}

export interface Survived {
  readonly piece: PieceState;
  readonly lost: string;
  readonly cause: string;
  readonly by: PieceState;
}

export interface Destroyed {
  readonly piece: PieceState;
  readonly cause: string;
  readonly by: PieceState;
}

export interface Spawned {
  readonly piece: PieceState;
  readonly verb: string;
}

export interface Sold {
  readonly piece: PieceState;
  readonly square: string;
  readonly points: number;
}

export interface Transformed {
  readonly piece: PieceState;
  readonly verb: string;
  readonly before: PieceState;
}

export interface Changed {
  readonly piece: PieceState;
  readonly verb: string;
  readonly target: PieceState | null;
}

export interface Remarked {
  readonly text: string;
}

export interface Earned {
  readonly name: string;
  readonly unlocks: string | null;
}

export interface HandedOver {
  readonly side: "white" | "black";
  readonly text: string;
}

export type Event =
  | ({ readonly type: "moved" } & Moved)
  | ({ readonly type: "rearranged" } & Rearranged)
  | ({ readonly type: "used" } & Used)
  | ({ readonly type: "attacked" } & Attacked)
  | ({ readonly type: "splashed" } & Splashed)
  | ({ readonly type: "survived" } & Survived)
  | ({ readonly type: "destroyed" } & Destroyed)
  | ({ readonly type: "spawned" } & Spawned)
  | ({ readonly type: "sold" } & Sold)
  | ({ readonly type: "transformed" } & Transformed)
  | ({ readonly type: "changed" } & Changed)
  | ({ readonly type: "remarked" } & Remarked)
  | ({ readonly type: "earned" } & Earned)
  | ({ readonly type: "handed-over" } & HandedOver);

export interface Standing {
  readonly piece: PieceState;
  readonly name: string;
  readonly squares: ReadonlyArray<string>;
  readonly notes: ReadonlyArray<string>;
  readonly copies: string | null;
  readonly button: string | null;
  readonly is_frozen: boolean;
  readonly is_pacified: boolean;
  readonly gives_check: boolean;
  readonly is_in_check: boolean;
  readonly reach: ReadonlyArray<string>;
}

export interface Board {
  readonly pieces: ReadonlyArray<Standing>;
  readonly walls: ReadonlyArray<string>;
  readonly last_move: ReadonlyArray<string>;
}

export interface Ware {
  readonly kind: string;
  readonly squares: ReadonlyArray<string>;
  readonly lock: string | null;
  readonly reason: string | null;
}

export interface Fixed {
  readonly piece: number;
  readonly reason: string;
}

export interface Casualty {
  readonly piece: number;
  readonly survives: boolean;
}

export interface Option {
  readonly action: string;
  readonly manner: "move" | "capture" | "ability" | "sale" | "purchase";
  readonly label: string;
  readonly piece: number | null;
  readonly button: string | null;
  readonly target: string;
  readonly squares: ReadonlyArray<string>;
  readonly casualties: ReadonlyArray<Casualty>;
  readonly shifts: ReadonlyArray<readonly [string, string]>;
  readonly toll: string;
  readonly is_plain: boolean;
}

export interface Options {
  readonly legal: ReadonlyArray<Option>;
  readonly barred: ReadonlyArray<Option>;
}

export interface Told {
  readonly number: number;
  readonly side: "white" | "black";
  readonly story: ReadonlyArray<string>;
}

export interface Ending {
  readonly winner: "white" | "black" | null;
  readonly headline: string;
  readonly explanation: string;
}

export interface Clock {
  readonly control: TimeControl;
  readonly left: readonly [number, number];
  readonly is_paused: boolean;
}

export interface Rival {
  readonly custom: Design | null;
}

export interface Settings {
  readonly packs: ReadonlyArray<string>;
  readonly bans: ReadonlyArray<string>;
  readonly neutrals: boolean;
  readonly power: string | null;
  readonly custom: Design | null;
  readonly locked: ReadonlyArray<string>;
  readonly hotseat: boolean;
  readonly rival: Rival | null;
}

export interface DiagramCell {
  readonly file: number;
  readonly rank: number;
  readonly mark: "move" | "capture" | "both" | null;
  readonly is_zone: boolean;
}

export interface Article {
  readonly key: string;
  readonly name: string;
  readonly group: string;
  readonly cost: number;
  readonly worth: number;
  readonly rule: string;
  readonly size: number;
  readonly period: number;
  readonly emoji: string | null;
  readonly zone: string | null;
  readonly diagram: ReadonlyArray<DiagramCell>;
}

export interface Trophy {
  readonly name: string;
  readonly task: string;
  readonly unlocks: string | null;
  readonly is_earned: boolean;
}

export interface Tally {
  readonly level: "easy" | "normal" | "hard" | "expert";
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

export interface RoomListing {
  readonly code: string;
  readonly summary: string;
}

export interface ProfileView {
  readonly preferences: Preferences;
  readonly trophies: ReadonlyArray<Trophy>;
  readonly tallies: ReadonlyArray<Tally>;
  readonly armies: ReadonlyArray<Army>;
  readonly design: Design | null;
  readonly rooms: ReadonlyArray<RoomListing>;
}

export interface View {
  readonly phase: "setup" | "play" | "over";
  readonly turn: "white" | "black";
  readonly awaits_ai: boolean;
  readonly status: string;
  readonly cautions: ReadonlyArray<string>;
  readonly board: Board;
  readonly points: number;
  readonly credits: number;
  readonly wares: ReadonlyArray<Ware>;
  readonly fixed: ReadonlyArray<Fixed>;
  readonly army: string;
  readonly options: Options;
  readonly chaser: number | null;
  readonly hint: string | null;
  readonly can_undo: boolean;
  readonly actions: number;
  readonly log: ReadonlyArray<Told>;
  readonly ending: Ending | null;
  readonly clock: Clock | null;
  readonly room: string | null;
  readonly settings: Settings;
  readonly custom: Article | null;
  readonly rival: Article | null;
  readonly profile: ProfileView;
}

export interface Limits {
  readonly budget: number;
  readonly army_name: number;
  readonly piece_name: number;
  readonly piece_emoji: number;
  readonly most_cost: number;
  readonly most_strength: number;
  readonly most_minutes: number;
  readonly most_increment: number;
  readonly file_bytes: number;
  readonly file_too_large: string;
}

export interface Guide {
  readonly almanac: ReadonlyArray<Article>;
  readonly packs: ReadonlyArray<string>;
  readonly starters: ReadonlyArray<Army>;
  readonly clock_presets: ReadonlyArray<TimeControl>;
  readonly first_design: Design;
  readonly limits: Limits;
}

export interface Review {
  readonly actions: number;
}

export interface Sketch {
  readonly design: Design;
}

export interface ExportFile {
  readonly is_shared: boolean;
}

export interface PreviewFile {
  readonly content: string;
}

export type Query =
  | ({ readonly type: "review" } & Review)
  | ({ readonly type: "sketch" } & Sketch)
  | ({ readonly type: "copy-army" })
  | ({ readonly type: "copy-room" })
  | ({ readonly type: "export-file" } & ExportFile)
  | ({ readonly type: "preview-file" } & PreviewFile);

export interface Past {
  readonly actions: number;
  readonly board: Board;
  readonly told: Told | null;
}

export interface Sketched {
  readonly article: Article;
  readonly suggested_cost: number;
  readonly flaw: string | null;
}

export interface Exported {
  readonly text: string;
}

export interface Previewed {
  readonly lines: ReadonlyArray<string>;
}

export type Answer =
  | ({ readonly type: "past" } & Past)
  | ({ readonly type: "sketched" } & Sketched)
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

export interface AllowDesigns {
  readonly is_on: boolean;
}

export interface AllowAnyPrice {
  readonly is_on: boolean;
}

export type OnlineCommand =
  | ({ readonly type: "rename" } & Rename)
  | ({ readonly type: "sit" } & Sit)
  | ({ readonly type: "stand" })
  | ({ readonly type: "fill-seat" } & FillSeat)
  | ({ readonly type: "start" })
  | ({ readonly type: "rematch" })
  | ({ readonly type: "adjourn" })
  | ({ readonly type: "set-pack" } & SetPack)
  | ({ readonly type: "set-ban" } & SetBan)
  | ({ readonly type: "set-neutrals" } & SetNeutrals)
  | ({ readonly type: "set-power" } & SetPower)
  | ({ readonly type: "set-clock" } & SetClock)
  | ({ readonly type: "allow-designs" } & AllowDesigns)
  | ({ readonly type: "allow-any-price" } & AllowAnyPrice)
  | ({ readonly type: "place" } & Place)
  | ({ readonly type: "erase" } & Erase)
  | ({ readonly type: "relocate" } & Relocate)
  | ({ readonly type: "reset-setup" })
  | ({ readonly type: "random-army" })
  | ({ readonly type: "load-army" } & LoadArmy)
  | ({ readonly type: "done" } & Done)
  | ({ readonly type: "act" } & Act)
  | ({ readonly type: "agree-draw" })
  | ({ readonly type: "save-design" } & SaveDesign)
  | ({ readonly type: "resign" })
  | ({ readonly type: "offer-draw" })
  | ({ readonly type: "decline-draw" })
  | ({ readonly type: "claim-win" });

export interface Shared {
  readonly view: View;
  readonly status: string;
  readonly points: readonly [number, number];
  readonly credits: readonly [number, number];
  readonly allows_designs: boolean;
  readonly allows_any_price: boolean;
  readonly suggested_costs: readonly [number | null, number | null];
  readonly typed_costs: readonly [number | null, number | null];
  readonly counted_to: number;
  readonly offer: "white" | "black" | null;
  readonly claim_at: number | null;
}
