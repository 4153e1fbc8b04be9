import { computed, signal } from "@preact/signals";
import type { Article, Guide, Past, PieceState, View } from "../generated/chess";

/** Null only until the table has first answered, and nothing is drawn until then. */
export const opened = signal<{ readonly view: View; readonly guide: Guide } | null>(null);

function loaded() {
  if (opened.value === null) throw new Error("The table hasn't answered yet.");
  return opened.value;
}

export const view = computed(() => loaded().view);
export const guide = computed(() => loaded().guide);
export const preferences = computed(() => view.value.profile.preferences);

/** An earlier position that is being looked at in place of the present one. */
export const past = signal<Past | null>(null);
export const board = computed(() => past.value?.board ?? view.value.board);

/** In an online room, the side that this device plays. */
export const seat = signal<View["turn"] | null>(null);

/** The side whose fortunes this device shares. There is none in hotseat play, or for a spectator. */
export function ownSide({ room }: View): View["turn"] | null {
  return room === null ? "white" : seat.value;
}

export const isFlipped = computed(() => {
  const followsTurn = view.value.room !== null && preferences.value.flip;
  return (followsTurn ? view.value.turn : seat.value) === "black";
});

const articles = computed(() => new Map(guide.value.almanac.map((each) => [each.key, each])));

/** The Almanac's article on a kind, as this game has it. */
export function articleOn(kind: string): Article {
  const { settings, custom, rival } = view.value;
  const article =
    [custom, rival].find((own) => own?.key === kind) ??
    articles.value.get(kind === "super" ? (settings.power ?? "") : kind);
  if (!article) throw new Error(`The Almanac has nothing on ${kind}.`);
  return article;
}

export function standingOn(square: string | null) {
  return board.value.pieces.find(({ squares }) => square !== null && squares.includes(square));
}

export function standingOf(id: PieceState["id"] | null) {
  return board.value.pieces.find(({ piece }) => piece.id === id);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
