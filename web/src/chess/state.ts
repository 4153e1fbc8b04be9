/** The step that is on the screen, and what follows from it. */

import { computed, signal } from "@preact/signals";
import type * as generated from "../generated/chess";
import type { AlmanacEntry, LocalView, Past, PieceState, View } from "../generated/chess";
import { DEFAULT_PREFERENCES } from "../generated/chess";
import type { Step } from "../net/steps";
import { t } from "../shell/text";

export interface Chess {
  command: generated.Command;
  query: generated.Query;
  answer: generated.Answer;
  event: generated.Event;
  view: View;
  private: generated.PrivateView;
  guide: generated.Guide;
  local: LocalView;
  options: generated.RoomOptions;
  settings: Pick<LocalView, "preferences" | "design" | "armies">;
}

export type Side = View["turn"];

export const SIDES = ["white", "black"] as const;

export function sideName(side: Side): string {
  return t("side-name", { side });
}

export function sideChoices() {
  return SIDES.map((side) => [side, sideName(side)] as const);
}

/** Null only until the backend has first answered, and nothing is drawn until then. */
export const shown = signal<Step<Chess> | null>(null);

function step(): Step<Chess> {
  if (shown.value === null) throw new Error("The backend hasn't answered yet.");
  return shown.value;
}

export const view = computed(() => step().view);
export const privateView = computed(() => step().private);
export const guide = computed(() => step().guide);
/** Null in a room. */
export const localView = computed(() => step().local);
/** The code of a game for two at this device. */
export const localCode = computed(() => localView.value?.code ?? null);
/** The side that this page's commands are for. Null for a watcher. */
export const seat = computed(() => step().seat as Side | null);
/** Null at the player's own table, and in a room. */
export const temporary = computed(() => localView.value?.temporary ?? null);
export const purpose = computed(() => temporary.value?.purpose ?? null);
/** Null unless the table is a lesson's or a puzzle's. */
export const exercise = computed(() => {
  const activity = localView.value?.activity;
  return activity?.type === "exercise-view" ? activity : null;
});
/** Null unless it is a Ladder game or the daily draft. */
export const fixedArmy = computed(() => {
  const activity = localView.value?.activity;
  return activity?.type === "fixed-army-view" ? activity : null;
});
/** The side whose wins and losses are this player's. Whoever moves both, or neither, has none. */
export const ownSide = computed(() => {
  const isPlayed = !["replay", "analysis", "editor"].includes(purpose.value ?? "");
  return localCode.value === null && isPlayed ? seat.value : null;
});

/** What this page may draft or buy, and do on the board. */
export const palette = computed(() => {
  const all = view.value.palette;
  return all.side === seat.value ? all : { ...all, items: [], fixed: [], army: "" };
});
export const options = computed(() =>
  privateView.value.may_act ? view.value.options : { legal: [], barred: [] },
);
export const chaser = computed(() => (privateView.value.may_act ? view.value.chaser : null));

/** The defaults, until the player's own have been read. */
export const preferences = signal(DEFAULT_PREFERENCES);

/** An earlier position that is being looked at in place of the present one. */
export const past = signal<Past | null>(null);
export const board = computed(() => past.value?.board ?? view.value.board);

/** How many actions led to the position on the board. */
export const shownActions = computed(() => (past.value ?? view.value).actions);

/** It changes with the position on the board. */
export const positionKey = computed(
  () => shown.value && JSON.stringify([view.value.opening, shownActions.value, board.value]),
);

/** It tells one finished game from another. */
export const finishedKey = computed(() => `${view.value.opening} ${view.value.ending?.checksum}`);

/** Whether the player has turned a temporary table's board around. */
export const isTurned = signal(false);
export const isFlipped = computed(() => {
  if (temporary.value) return (temporary.value.side === "black") !== isTurned.value;
  return seat.value === "black" && (localCode.value === null || preferences.value.flip);
});
/** The side at the bottom of the board. */
export const facing = computed((): Side => (isFlipped.value ? "black" : "white"));

const entries = computed(() => new Map(guide.value.almanac.map((each) => [each.key, each])));

/** The Almanac's entry for a kind, as this game has it. */
export function entryFor(kind: string): AlmanacEntry {
  const { settings, custom, rival } = view.value;
  const entry =
    [custom, rival].find((own) => own?.key === kind) ??
    entries.value.get(kind === "super" ? (settings.power ?? "") : kind);
  if (!entry) throw new Error(`The Almanac has nothing on ${kind}.`);
  return entry;
}

/** What a kind costs in this game. */
export function priceOf({ key, cost }: AlmanacEntry): number {
  return view.value.settings.prices.costs.find(([each]) => each === key)?.[1] ?? cost;
}

export function pieceOn(square: string | null) {
  return board.value.pieces.find(({ squares }) => square !== null && squares.includes(square));
}

export function pieceWithId(id: PieceState["id"] | null) {
  return board.value.pieces.find(({ piece }) => piece.id === id);
}

/** Whether the army on the board is more than its King. */
export const hasDrafted = computed(() => palette.value.army.includes(","));
