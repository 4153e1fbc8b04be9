import { computed, signal } from "@preact/signals";
import type { Board, PieceState } from "../generated/chess";
import { EffectLayer } from "../shell/effects/layer";
import { centreOf, type Point } from "./geometry";
import { type Look, lookOf } from "./looks";
import { GLIDE_MS } from "./pace";
import { entryFor } from "./state";

/** A piece as it is drawn now, which during an animation is not yet as the view has it. */
export interface Token {
  readonly piece: PieceState;
  readonly look: Look;
  readonly size: number;
  readonly period: number;
  readonly at: Point;
  readonly isHeld?: boolean;
}

const placed = signal<ReadonlyMap<number, Token>>(new Map());
export const dragged = signal<{ readonly id: number; readonly at: Point } | null>(null);
export const effectLayer = new EffectLayer();
/** It is shorter in a long chain. */
export const glideTime = signal(GLIDE_MS);
export const isAnimating = signal(false);

export const tokens = computed(() => {
  const drag = dragged.value;
  return [...placed.value.values()].map((token) =>
    token.piece.id === drag?.id ? { ...token, at: drag.at, isHeld: true } : token,
  );
});

function tokenFor(piece: PieceState): Token {
  const size = entryFor(piece.kind).size;
  const period = entryFor(piece.form).period;
  return { piece, look: lookOf(piece), size, period, at: centreOf(piece.square, size) };
}

export function setBoard(board: Board): void {
  placed.value = new Map(board.pieces.map(({ piece }) => [piece.id, tokenFor(piece)]));
}

/** Shows a piece at a place, which needn't be its square. */
export function put(piece: PieceState, at: Point): void {
  placed.value = new Map(placed.value).set(piece.id, { ...tokenFor(piece), at });
  if (dragged.value?.id === piece.id) dragged.value = null;
}

export function remove(piece: PieceState): void {
  placed.value = new Map([...placed.value].filter(([id]) => id !== piece.id));
}

export function placeOf(piece: PieceState): Point {
  return tokenFor(piece).at;
}
