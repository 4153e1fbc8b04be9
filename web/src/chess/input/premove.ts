/** An action that is chosen during the opponent's turn, and sent as the player's own begins. */

import { computed, effect, signal, untracked } from "@preact/signals";
import type { PieceView } from "../../generated/chess";
import { options, past, pieceWithId, privateView, view } from "../state";
import { store } from "../table";
import { on, putDown, selected } from "./selection";

interface Premove {
  readonly piece: number;
  readonly from: string;
  readonly to: string;
  readonly isByTouch: boolean;
  /** How many actions the game had had. */
  readonly after: number;
}

export const premove = signal<Premove | null>(null);

/** Where a piece could be premoved. Undefined if it can't be. */
export function premovesOf(id: number | null | undefined): readonly string[] | undefined {
  const all = past.value ? [] : privateView.value.premoves;
  return all.find(({ piece }) => piece === id)?.squares;
}

export const isPremoving = computed(() => !past.value && privateView.value.premoves.length > 0);
export const premoveSquares = computed(() => premovesOf(selected.value) ?? []);

/** Returns whether the piece could go there. */
export function setPremove({ piece }: PieceView, to: string, isByTouch: boolean): boolean {
  if (!premovesOf(piece.id)?.includes(to)) return false;
  putDown();
  premove.value = { piece: piece.id, from: piece.square, to, isByTouch, after: view.value.actions };
  return true;
}

/** Call it once the first step is shown. */
export function followPremoves(): void {
  effect(() => {
    const [waiting, { may_act, premoves }] = [premove.value, privateView.value];
    if (!waiting || premoves.length > 0 || store.isBusy.value) return;
    premove.value = null;
    // An undo gives the turn back too.
    if (may_act && view.value.actions > waiting.after) untracked(() => play(waiting));
  });
}

/** Whatever would need a choice, a look or a warning is left to the player, without a word. */
function play({ piece, from, to, isByTouch }: Premove): void {
  const own = options.value.legal.filter((each) => each.piece === piece && !each.needs_button);
  const [only, another] = on(to, own);
  const isUnseen = isByTouch && !only?.is_plain;
  if (!only || another || isUnseen || pieceWithId(piece)?.piece.square !== from) return;
  void store.send({ type: "act", action: only.action, is_confirmed: false });
}
