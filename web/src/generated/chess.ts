// Generated from the Python types by `make types`. Do not edit.

export interface SetPack {
  readonly type: "set-pack";
  readonly pack: string;
  readonly is_on: boolean;
}

export interface SetBan {
  readonly type: "set-ban";
  readonly kind: string;
  readonly is_banned: boolean;
}

export interface SetNeutrals {
  readonly type: "set-neutrals";
  readonly is_on: boolean;
}

export interface SetPower {
  readonly type: "set-power";
  readonly power: string | null;
}

export interface SetPrices {
  readonly type: "set-prices";
  readonly prices: "classic" | "fair";
}

export interface TimeControl {
  readonly seconds: number;
  readonly increment: number;
}

export interface SetClock {
  readonly type: "set-clock";
  readonly control: TimeControl | null;
}

export interface SetDraftKind {
  readonly type: "set-draft-kind";
  readonly kind: "open" | "blind" | "mirror";
}

export interface SetBudgets {
  readonly type: "set-budgets";
  readonly budgets: readonly [number, number];
}

export interface SetDraftClock {
  readonly type: "set-draft-clock";
  readonly seconds: number | null;
}

export interface SetTakebacks {
  readonly type: "set-takebacks";
  readonly is_on: boolean;
}

export interface Place {
  readonly type: "place";
  readonly kind: string;
  readonly square: string;
}

export interface Erase {
  readonly type: "erase";
  readonly square: string;
}

export interface Relocate {
  readonly type: "relocate";
  readonly origin: string;
  readonly target: string;
}

export interface ResetSetup {
  readonly type: "reset-setup";
}

export interface RandomArmy {
  readonly type: "random-army";
}

export interface LoadArmy {
  readonly type: "load-army";
  readonly code: string;
}

export interface FillArmy {
  readonly type: "fill-army";
}

export interface UndoDraft {
  readonly type: "undo-draft";
}

export interface Done {
  readonly type: "done";
  readonly is_confirmed: boolean;
}

export interface Act {
  readonly type: "act";
  readonly action: string;
  readonly is_confirmed: boolean;
}

export interface Undo {
  readonly type: "undo";
}

export interface TakeHint {
  readonly type: "take-hint";
}

export interface Pause {
  readonly type: "pause";
  readonly is_paused: boolean;
}

export interface Resign {
  readonly type: "resign";
}

export interface AcceptResignation {
  readonly type: "accept-resignation";
}

export interface OfferDraw {
  readonly type: "offer-draw";
}

export interface DeclineDraw {
  readonly type: "decline-draw";
}

export interface AgreeDraw {
  readonly type: "agree-draw";
}

export interface AskTakeback {
  readonly type: "ask-takeback";
}

export interface DeclineTakeback {
  readonly type: "decline-takeback";
}

export interface AgreeTakeback {
  readonly type: "agree-takeback";
}

export interface NewGame {
  readonly type: "new-game";
  readonly army: string | null;
}

export interface Rematch {
  readonly type: "rematch";
}

export interface AdjustArmy {
  readonly type: "adjust-army";
}

export interface Preferences {
  readonly level: "easy" | "normal" | "hard" | "expert" | "skill";
  readonly sound: boolean;
  readonly display: "fill" | "16:9" | "4:3";
  readonly flip: boolean;
  readonly strength: number;
  readonly side: "white" | "black" | "random";
  readonly skill: number;
  readonly volume: number;
  readonly vibration: boolean;
  readonly threats: boolean;
}

export interface SetPreferences {
  readonly type: "set-preferences";
  readonly preferences: Preferences;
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

export interface SaveDesign {
  readonly type: "save-design";
  readonly design: Design | null;
}

export interface SaveArmy {
  readonly type: "save-army";
  readonly name: string;
}

export interface DeleteArmy {
  readonly type: "delete-army";
  readonly name: string;
}

export interface SavedArmy {
  readonly name: string;
  readonly code: string;
}

export interface RestoreArmy {
  readonly type: "restore-army";
  readonly army: SavedArmy;
}

export interface SkipFirstLesson {
  readonly type: "skip-first-lesson";
}

export interface AddOnlineResults {
  readonly type: "add-online-results";
  readonly results: { readonly [name: string]: "win" | "draw" | "loss" };
}

export interface LoadFile {
  readonly type: "load-file";
  readonly content: string;
}

export interface CreateRoom {
  readonly type: "create-room";
}

export interface JoinRoom {
  readonly type: "join-room";
  readonly code: string;
}

export interface LeaveRoom {
  readonly type: "leave-room";
}

export interface DeleteRoom {
  readonly type: "delete-room";
  readonly code: string;
  readonly is_confirmed: boolean;
}

export interface PasteRoom {
  readonly type: "paste-room";
  readonly text: string;
}

export interface Put {
  readonly type: "put";
  readonly side: "white" | "black";
  readonly kind: string;
  readonly square: string;
}

export interface SetState {
  readonly type: "set-state";
  readonly square: string;
  readonly field: string;
  readonly value: string;
}

export interface SetTurn {
  readonly type: "set-turn";
  readonly side: "white" | "black";
}

export interface SetPurses {
  readonly type: "set-purses";
  readonly points: readonly [number, number];
  readonly credits: readonly [number, number];
}

export interface GoOn {
  readonly type: "go-on";
}

export interface StartAgain {
  readonly type: "start-again";
}

export interface TakeClue {
  readonly type: "take-clue";
}

export interface AllowDesigns {
  readonly type: "allow-designs";
  readonly is_on: boolean;
}

export interface AllowAnyPrice {
  readonly type: "allow-any-price";
  readonly is_on: boolean;
}

export interface AllowThreats {
  readonly type: "allow-threats";
  readonly is_on: boolean;
}

export type Command =
  | SetPack
  | SetBan
  | SetNeutrals
  | SetPower
  | SetPrices
  | SetClock
  | SetDraftKind
  | SetBudgets
  | SetDraftClock
  | SetTakebacks
  | Place
  | Erase
  | Relocate
  | ResetSetup
  | RandomArmy
  | LoadArmy
  | FillArmy
  | UndoDraft
  | Done
  | Act
  | Undo
  | TakeHint
  | Pause
  | Resign
  | AcceptResignation
  | OfferDraw
  | DeclineDraw
  | AgreeDraw
  | AskTakeback
  | DeclineTakeback
  | AgreeTakeback
  | NewGame
  | Rematch
  | AdjustArmy
  | SetPreferences
  | SaveDesign
  | SaveArmy
  | DeleteArmy
  | RestoreArmy
  | SkipFirstLesson
  | AddOnlineResults
  | LoadFile
  | CreateRoom
  | JoinRoom
  | LeaveRoom
  | DeleteRoom
  | PasteRoom
  | Put
  | SetState
  | SetTurn
  | SetPurses
  | GoOn
  | StartAgain
  | TakeClue
  | AllowDesigns
  | AllowAnyPrice
  | AllowThreats;

export interface LookBack {
  readonly type: "look-back";
  readonly actions: number;
}

export interface ListMoves {
  readonly type: "list-moves";
  readonly start: number;
}

export interface FindThreats {
  readonly type: "find-threats";
  readonly side: "white" | "black";
  readonly actions: number;
}

export interface Sketch {
  readonly type: "sketch";
  readonly design: Design;
}

export interface CopyArmy {
  readonly type: "copy-army";
}

export interface ExportFile {
  readonly type: "export-file";
  readonly is_shared: boolean;
}

export interface ShareGame {
  readonly type: "share-game";
  readonly side: string | null;
}

export interface CopyRoom {
  readonly type: "copy-room";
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

export interface OpenBoard {
  readonly type: "open-board";
  readonly purpose: "practice" | "analysis" | "editor";
  readonly actions: number;
  readonly side: "white" | "black";
}

export interface OpenEmptyBoard {
  readonly type: "open-empty-board";
}

export interface TryDesign {
  readonly type: "try-design";
  readonly design: Design;
}

export interface SharePosition {
  readonly type: "share-position";
  readonly actions: number;
}

export interface ShareChallenge {
  readonly type: "share-challenge";
  readonly side: "white" | "black";
}

export interface ListPieces {
  readonly type: "list-pieces";
}

export interface ListActivities {
  readonly type: "list-activities";
  readonly today: string;
}

export interface OpenLesson {
  readonly type: "open-lesson";
  readonly key: string;
}

export interface OpenPuzzle {
  readonly type: "open-puzzle";
  readonly theme: string | null;
}

export interface OpenOpponent {
  readonly type: "open-opponent";
  readonly key: string;
  readonly is_confirmed: boolean;
}

export interface OpenDaily {
  readonly type: "open-daily";
  readonly day: string;
  readonly part: "puzzle" | "draft";
  readonly is_confirmed: boolean;
}

export type Query =
  | LookBack
  | ListMoves
  | FindThreats
  | Sketch
  | CopyArmy
  | ExportFile
  | ShareGame
  | CopyRoom
  | PreviewFile
  | OpenLink
  | LinkAsFile
  | OpenBoard
  | OpenEmptyBoard
  | TryDesign
  | SharePosition
  | ShareChallenge
  | ListPieces
  | ListActivities
  | OpenLesson
  | OpenPuzzle
  | OpenOpponent
  | OpenDaily;

export interface StatusState {
  readonly shield: boolean;
  readonly stun: number;
  readonly curse: number;
  readonly cooldown: number;
  readonly charge: number;
  readonly lives: number;
  readonly counter: number;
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
  readonly status: StatusState;
  readonly geometry: Geometry | null;
}

export interface Message {
  readonly key: string;
  readonly values: { readonly [name: string]: string | number | Message | ReadonlyArray<string | Message> };
}

export interface PieceView {
  readonly piece: PieceState;
  readonly name: Message;
  readonly squares: ReadonlyArray<string>;
  readonly notes: ReadonlyArray<Message>;
  readonly copies: string | null;
  readonly button: Message | null;
  readonly is_frozen: boolean;
  readonly is_pacified: boolean;
  readonly gives_check: boolean;
  readonly is_in_check: boolean;
  readonly reach: ReadonlyArray<string>;
}

export interface Board {
  readonly pieces: ReadonlyArray<PieceView>;
  readonly walls: ReadonlyArray<string>;
  readonly last_move: ReadonlyArray<string>;
}

export interface LogLine {
  readonly number: number;
  readonly story: ReadonlyArray<Message>;
}

export interface Past {
  readonly type: "past";
  readonly actions: number;
  readonly board: Board;
  readonly balance: number;
  readonly line: LogLine | null;
}

export interface Loss {
  readonly side: "white" | "black" | "neutral";
  readonly kind: string;
}

export interface Notation {
  readonly side: "white" | "black";
  readonly text: string;
  readonly kind: string | null;
  readonly squares: readonly [string, string] | null;
  readonly losses: ReadonlyArray<Loss>;
}

export interface ListedMove {
  readonly number: number;
  readonly story: ReadonlyArray<Message>;
  readonly notation: Notation;
}

export interface MoveList {
  readonly type: "move-list";
  readonly lines: ReadonlyArray<ListedMove>;
}

export interface ThreatView {
  readonly victim: number;
  readonly harm: "destroyed" | "infected" | "stunned";
  readonly attacker: number;
  readonly text: Message;
}

export interface Reach {
  readonly piece: number;
  readonly squares: ReadonlyArray<readonly [string, "move" | "capture" | "ability" | "sale" | "follow-up"]>;
}

export interface ThreatsFound {
  readonly type: "threats-found";
  readonly threats: ReadonlyArray<ThreatView>;
  readonly reaches: ReadonlyArray<Reach>;
  readonly is_complete: boolean;
}

export interface Advice {
  readonly use: Message;
  readonly beat: Message;
}

export interface DiagramCell {
  readonly file: number;
  readonly rank: number;
  readonly mark: "move" | "capture" | "both" | null;
  readonly is_zone: boolean;
}

export interface AlmanacEntry {
  readonly key: string;
  readonly name: string | Message;
  readonly piece_name: string | Message;
  readonly group: string;
  readonly cost: number;
  readonly fair_cost: number;
  readonly worth: number;
  readonly rule: ReadonlyArray<Message>;
  readonly advice: Advice | null;
  readonly size: number;
  readonly period: number;
  readonly zone: string | Message | null;
  readonly counter: Message | null;
  readonly diagram: ReadonlyArray<DiagramCell>;
  readonly emoji: string | null;
}

export interface Sketched {
  readonly type: "sketched";
  readonly entry: AlmanacEntry;
  readonly suggested_cost: number;
  readonly flaw: Message | null;
}

export interface Exported {
  readonly type: "exported";
  readonly text: string;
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

export interface PieceRecord {
  readonly side: "white" | "black";
  readonly kind: string;
  readonly square: string;
  readonly victims: ReadonlyArray<Loss>;
  readonly points: number;
  readonly turns: number;
  readonly fate: "survived" | "destroyed" | "infected" | "sold";
}

export interface PieceRecords {
  readonly type: "piece-records";
  readonly pieces: ReadonlyArray<PieceRecord>;
}

export interface ListedLesson {
  readonly key: string;
  readonly name: Message;
  readonly is_finished: boolean;
}

export interface ListedTheme {
  readonly key: string;
  readonly name: Message;
  readonly solved: number;
  readonly count: number;
}

export interface PuzzleRecord {
  readonly solved: number;
  readonly count: number;
  readonly grade: number;
  readonly most_grade: number;
  readonly themes: ReadonlyArray<ListedTheme>;
}

export interface StarView {
  readonly task: Message;
  readonly is_earned: boolean;
}

export interface OpponentView {
  readonly key: string;
  readonly name: Message;
  readonly stage: Message;
  readonly face: readonly [string, string];
  readonly line: Message;
  readonly army: string;
  readonly terms: ReadonlyArray<Message>;
  readonly stars: ReadonlyArray<StarView>;
  readonly is_open: boolean;
}

export interface DailyView {
  readonly day: string;
  readonly wins_in: number;
  readonly puzzle: Message;
  readonly is_solved: boolean;
  readonly army: string;
  readonly terms: ReadonlyArray<Message>;
  readonly draft: Message;
  readonly is_won: boolean;
  readonly streak: number;
  readonly best_streak: number;
  readonly result: ReadonlyArray<Message>;
}

export interface ListedUnfinished {
  readonly key: string;
  readonly name: Message;
}

export interface Activities {
  readonly type: "activities";
  readonly lessons: ReadonlyArray<ListedLesson>;
  readonly next_lesson: string | null;
  readonly puzzles: PuzzleRecord;
  readonly opponents: ReadonlyArray<OpponentView>;
  readonly next_opponent: string | null;
  readonly daily: DailyView;
  readonly unfinished: { readonly [name: string]: ListedUnfinished };
}

export type Answer =
  | Past
  | MoveList
  | ThreatsFound
  | Sketched
  | Exported
  | Shared
  | Previewed
  | Opened
  | PieceRecords
  | Activities;

export interface Moved {
  readonly piece: PieceState;
  readonly origin: string;
  readonly how: string;
}

export interface Rearranged {
  readonly moves: ReadonlyArray<Moved>;
}

export interface Used {
  readonly piece: PieceState;
  readonly ability: string;
  readonly square: string;
  readonly target: PieceState | null;
  readonly is_announced: boolean;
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
  readonly lost: "shield" | "life";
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
  readonly how: string;
}

export interface Sold {
  readonly piece: PieceState;
  readonly square: string;
  readonly points: number;
}

export interface Transformed {
  readonly piece: PieceState;
  readonly how: string;
  readonly before: PieceState;
}

export interface Changed {
  readonly piece: PieceState;
  readonly how: string;
  readonly target: PieceState | null;
}

export interface Notated {
  readonly type: "notated";
  readonly notation: Notation;
}

export interface Remarked {
  readonly type: "remarked";
  readonly text: Message;
}

export interface DraftTimedOut {
  readonly type: "draft-timed-out";
  readonly text: Message;
}

export interface Earned {
  readonly type: "earned";
  readonly name: Message;
  readonly unlocks: string | Message | null;
}

export interface HandedOver {
  readonly type: "handed-over";
  readonly side: "white" | "black";
  readonly text: Message;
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
  | Notated
  | Remarked
  | DraftTimedOut
  | Earned
  | HandedOver;

export interface Seat {
  readonly colour: string;
  readonly bot: string | null;
  readonly name: string;
  readonly member: number | null;
  readonly strength: number | null;
  readonly skill: number | null;
}

export interface Aids {
  readonly undo: boolean;
  readonly hints: boolean;
  readonly pause: boolean;
}

export interface Rival {
  readonly custom: Design | null;
}

export interface Prices {
  readonly name: "classic" | "fair";
  readonly costs: ReadonlyArray<readonly [string, number]>;
}

export interface Settings {
  readonly packs: ReadonlyArray<string>;
  readonly bans: ReadonlyArray<string>;
  readonly neutrals: boolean;
  readonly power: string | null;
  readonly custom: Design | null;
  readonly locked: ReadonlyArray<string>;
  readonly owners: ReadonlyArray<"white" | "black">;
  readonly rival: Rival | null;
  readonly budgets: readonly [number, number];
  readonly prices: Prices;
}

export interface FairTerms {
  readonly draft: "open" | "blind" | "mirror";
  readonly draft_seconds: number | null;
  readonly takebacks: boolean;
}

export interface Clock {
  readonly control: TimeControl;
  readonly left: readonly [number, number];
  readonly is_paused: boolean;
  readonly counted_to: number | null;
}

export interface PaletteItem {
  readonly kind: string;
  readonly squares: ReadonlyArray<string>;
  readonly is_locked: boolean;
  readonly reason: Message | null;
}

export interface FixedPiece {
  readonly piece: number;
  readonly reason: Message;
}

export interface Palette {
  readonly side: "white" | "black";
  readonly items: ReadonlyArray<PaletteItem>;
  readonly fixed: ReadonlyArray<FixedPiece>;
  readonly army: string;
  readonly walled_in: ReadonlyArray<number>;
}

export interface Casualty {
  readonly piece: number;
  readonly survives: boolean;
}

export interface Option {
  readonly action: string;
  readonly type: "move" | "capture" | "ability" | "sale" | "purchase";
  readonly label: Message;
  readonly target: string;
  readonly squares: ReadonlyArray<string>;
  readonly piece: number | null;
  readonly buys: string | null;
  readonly needs_button: boolean;
  readonly casualties: ReadonlyArray<Casualty>;
  readonly shifts: ReadonlyArray<readonly [string, string]>;
  readonly losses: ReadonlyArray<Message>;
  readonly is_plain: boolean;
  readonly consequences: ReadonlyArray<Message>;
}

export interface Options {
  readonly legal: ReadonlyArray<Option>;
  readonly barred: ReadonlyArray<Option>;
}

export interface GoalView {
  readonly side: "white" | "black";
  readonly turns_left: number;
  readonly state: "open" | "met" | "missed";
}

export interface Ending {
  readonly winner: "white" | "black" | null;
  readonly headline: Message;
  readonly explanation: Message;
  readonly players: Message;
  readonly checksum: number;
}

export interface View {
  readonly opening: string | null;
  readonly phase: "setup" | "play" | "over";
  readonly turn: "white" | "black";
  readonly seats: ReadonlyArray<Seat>;
  readonly aids: Aids;
  readonly settings: Settings;
  readonly terms: FairTerms;
  readonly custom: AlmanacEntry | null;
  readonly rival: AlmanacEntry | null;
  readonly clock: Clock | null;
  readonly draft_clock: Clock | null;
  readonly drafters: ReadonlyArray<"white" | "black">;
  readonly board: Board;
  readonly palette: Palette;
  readonly options: Options;
  readonly chaser: number | null;
  readonly actions: number;
  readonly latest: LogLine | null;
  readonly balance: number;
  readonly shows_threats: boolean;
  readonly offer: "white" | "black" | null;
  readonly takeback: "white" | "black" | null;
  readonly goal: GoalView | null;
  readonly ending: Ending | null;
}

export interface Premoves {
  readonly piece: number;
  readonly squares: ReadonlyArray<string>;
}

export interface PrivateView {
  readonly status: ReadonlyArray<Message>;
  readonly cautions: ReadonlyArray<Message>;
  readonly points: number;
  readonly credits: number;
  readonly may_act: boolean;
  readonly are_settings_open: boolean;
  readonly leeway: "none" | "rearrange" | "change";
  readonly can_undo: boolean;
  readonly can_offer_draw: boolean;
  readonly can_ask_takeback: boolean;
  readonly can_accept_resignation: boolean;
  readonly premoves: ReadonlyArray<Premoves>;
}

export interface ReadyArmy {
  readonly name: Message;
  readonly idea: Message;
  readonly prices: "classic" | "fair";
  readonly code: string;
}

export interface Limits {
  readonly piece_name: number;
  readonly piece_emoji: number;
  readonly most_cost: number;
  readonly most_strength: number;
  readonly least_skill: number;
  readonly hard_skill: number;
  readonly most_skill: number;
  readonly most_minutes: number;
  readonly most_increment: number;
  readonly budget: number;
  readonly least_budget: number;
  readonly most_budget: number;
  readonly draft_seconds: ReadonlyArray<number>;
}

export interface Guide {
  readonly almanac: ReadonlyArray<AlmanacEntry>;
  readonly packs: ReadonlyArray<string>;
  readonly ready_armies: ReadonlyArray<ReadyArmy>;
  readonly clock_presets: ReadonlyArray<TimeControl>;
  readonly first_design: Design;
  readonly limits: Limits;
}

export interface EngineLine {
  readonly action: string;
  readonly moves: ReadonlyArray<Notation>;
  readonly tenths: number;
  readonly ends_in: number | null;
  readonly reason: Message | null;
}

export interface BestLines {
  readonly type: "best-lines";
  readonly lines: ReadonlyArray<EngineLine>;
  readonly depth: number;
}

export interface Judgement {
  readonly type: "judgement";
  readonly number: number;
  readonly before: number;
  readonly after: number;
  readonly mark: "inaccuracy" | "mistake" | "blunder" | null;
  readonly weight: number;
  readonly better: EngineLine | null;
  readonly reply: EngineLine | null;
  readonly had_luck: boolean;
}

export type Report =
  | BestLines
  | Judgement;

export interface AchievementView {
  readonly name: Message;
  readonly task: Message;
  readonly unlocks: string | Message | null;
  readonly is_earned: boolean;
}

export interface Tally {
  readonly level: "easy" | "normal" | "hard" | "expert";
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

export interface OnlineTally {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

export interface ListedGame {
  readonly code: string;
  readonly summary: string | Message;
}

export interface WhatsNext {
  readonly opponent: Message | null;
  readonly is_ladder_won: boolean;
  readonly unfinished: { readonly [name: string]: ListedUnfinished };
  readonly streaks: { readonly [name: string]: number };
}

export interface AtLesson {
  readonly type: "at-lesson";
  readonly key: string;
  readonly step: number;
}

export interface AtPuzzle {
  readonly type: "at-puzzle";
  readonly id: string;
  readonly theme: string | null;
  readonly day: string | null;
}

export interface AtOpponent {
  readonly type: "at-opponent";
  readonly key: string;
}

export interface AtDailyDraft {
  readonly type: "at-daily-draft";
  readonly day: string;
}

export interface Attempt {
  readonly misses: number;
  readonly hints: number;
  readonly has_clue: boolean;
  readonly explanation: ReadonlyArray<Message>;
}

export interface Temporary {
  readonly purpose: "replay" | "practice" | "challenge" | "analysis" | "editor" | "lesson" | "puzzle" | "ladder" | "daily";
  readonly side: "white" | "black";
  readonly activity: AtLesson | AtPuzzle | AtOpponent | AtDailyDraft | null;
  readonly attempt: Attempt;
  readonly replaces: string | null;
}

export interface StateField {
  readonly name: string;
  readonly label: Message;
  readonly value: string;
  readonly choices: ReadonlyArray<readonly [string, string | Message]>;
}

export interface EditorView {
  readonly flaw: string | Message | null;
  readonly fields: { readonly [name: string]: ReadonlyArray<StateField> };
  readonly points: readonly [number, number];
  readonly credits: readonly [number, number];
  readonly most_points: number;
}

export interface ExerciseView {
  readonly type: "exercise-view";
  readonly title: Message;
  readonly prompt: ReadonlyArray<Message>;
  readonly note: ReadonlyArray<Message>;
  readonly state: "open" | "met" | "missed";
  readonly targets: ReadonlyArray<string>;
  readonly offers_clue: boolean;
  readonly can_start_again: boolean;
  readonly following: Message | null;
  readonly is_first_lesson: boolean;
  readonly is_last_step: boolean;
  readonly daily: DailyView | null;
}

export interface FixedArmyView {
  readonly type: "fixed-army-view";
  readonly opponent: OpponentView | null;
  readonly daily: DailyView | null;
  readonly remark: Message | null;
  readonly stars: ReadonlyArray<StarView>;
  readonly caution: Message | null;
  readonly following: Message | null;
  readonly is_star_ruled_out: boolean;
  readonly ready_armies: ReadonlyArray<string>;
}

export interface LocalView {
  readonly preferences: Preferences;
  readonly achievements: ReadonlyArray<AchievementView>;
  readonly locks: { readonly [name: string]: Message };
  readonly tallies: ReadonlyArray<Tally>;
  readonly online: OnlineTally;
  readonly armies: ReadonlyArray<SavedArmy>;
  readonly design: Design | null;
  readonly code: string | null;
  readonly games: ReadonlyArray<ListedGame>;
  readonly offers_first_lesson: boolean;
  readonly whats_next: WhatsNext;
  readonly temporary: Temporary | null;
  readonly editor: EditorView | null;
  readonly activity: ExerciseView | FixedArmyView | null;
  readonly army_name_length: number;
  readonly largest_file: number;
}

export interface ChessOptions {
  readonly allows_designs: boolean;
  readonly allows_any_price: boolean;
  readonly allows_threats: boolean;
  readonly suggested_costs: ReadonlyArray<number | null>;
  readonly typed_costs: ReadonlyArray<number | null>;
}

export type RoomOptions =
  | ChessOptions;

export const DEFAULT_PREFERENCES: Preferences = {"level":"normal","sound":true,"display":"fill","flip":false,"strength":10,"side":"white","skill":3,"volume":70,"vibration":true,"threats":false};
