import type { Point } from "../shell/canvas";
import { isFlipped } from "./state";

/** A place on the board as White sees it, in squares from the top-left corner. */
export type { Point };

export const FILES = [..."abcdefgh"];
export const RANKS = [..."87654321"];

/** The middle of a piece of that size whose top-left square this is. */
export function centreOf(square: string, size = 1): Point {
  const [file = "", rank = ""] = square;
  return { x: FILES.indexOf(file) + size / 2, y: RANKS.indexOf(rank) + size / 2 };
}

export function squareAt({ x, y }: Point): string | null {
  const [file, rank] = [FILES[Math.floor(x)], RANKS[Math.floor(y)]];
  return file && rank ? file + rank : null;
}

/** From White's view to the screen's, and equally back. */
export function turned(point: Point): Point {
  return isFlipped.value ? { x: 8 - point.x, y: 8 - point.y } : point;
}

export function isDark(x: number, y: number): boolean {
  return (x + y) % 2 === 1;
}
