import { computed, signal } from "@preact/signals";
import type { Board, PieceState } from "../generated/chess";
import { centreOf, type Point } from "./geometry";
import { type Look, lookOf } from "./looks";
import { entryFor } from "./state";

/** How long a token takes to reach a new place. */
export const GLIDE_MS = 200;

/** A piece as it is drawn now, which during an animation is not yet as the view has it. */
export interface Token {
  readonly piece: PieceState;
  readonly look: Look;
  readonly size: number;
  readonly period: number;
  readonly at: Point;
  readonly isHeld?: boolean;
}

interface Flash {
  readonly key: number;
  readonly kind: "blast" | "strike" | "magic" | "guard" | "coin";
  readonly squares: readonly string[];
  /** Where a beam to the squares starts. */
  readonly from?: Point;
}

const placed = signal<ReadonlyMap<number, Token>>(new Map());
export const dragged = signal<{ readonly id: number; readonly at: Point } | null>(null);
export const flashes = signal<readonly Flash[]>([]);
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

/** Shows a piece on its square, or at some other place. Returns whether that moves it. */
export function put(piece: PieceState, at = placeOf(piece)): boolean {
  const before = placed.value.get(piece.id)?.at;
  placed.value = new Map(placed.value).set(piece.id, { ...tokenFor(piece), at });
  if (dragged.value?.id === piece.id) dragged.value = null;
  return before?.x !== at.x || before.y !== at.y;
}

export function remove(piece: PieceState): void {
  placed.value = new Map([...placed.value].filter(([id]) => id !== piece.id));
}

/** Takes a piece back to its own square, if it is still on the board. */
export function settle(id: number): void {
  const token = placed.value.get(id);
  if (token) put(token.piece);
}

export function placeOf(piece: PieceState): Point {
  return tokenFor(piece).at;
}

let flashCount = 0;

export function flash(kind: Flash["kind"], squares: readonly string[], from?: Point): void {
  flashes.value = [...flashes.value, { key: flashCount++, kind, squares, from }];
}
