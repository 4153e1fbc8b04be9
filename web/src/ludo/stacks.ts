/** Spreads out tokens that share a cell, so that none hides a token or a landing ring. */

import { type Disc, distance, MARGIN, type Point } from "./geometry";

/** How far a row may slide off its cell's middle, in the order that is tried. */
const SLIDES = [0, -0.2, 0.2, -0.4, 0.4];
const LONGEST_ROW = 4;
const STEP = 0.05;
const ANGLES = 48;
/** Lets discs touch, whatever the rounding. */
const SLACK = 1e-6;

export interface Surroundings {
  /** The board's width, in cells. */
  readonly grid: number;
  /** The tokens that have their places. */
  readonly tokens: readonly Disc[];
  /** A token may stand in the middle of one of these, but never across it. */
  readonly rings: readonly Disc[];
}

/** Places discs of these radii: side by side if there is room, or else around the cell. */
export function spread(cell: Point, radii: readonly number[], around: Surroundings): Disc[] {
  const row = SLIDES.map((slide) => rowAt(cell.x + slide, cell.y, radii, around.grid)).find(
    (discs) => discs.every((disc) => isFree(disc, cell, around)),
  );
  if (row && row.length <= LONGEST_ROW) return row;
  const placed: Disc[] = [];
  for (const radius of radii) {
    placed.push(nearestFree(cell, radius, { ...around, tokens: [...around.tokens, ...placed] }));
  }
  return placed;
}

function rowAt(middle: number, y: number, radii: readonly number[], grid: number): Disc[] {
  const half = radii.reduce((sum, radius) => sum + radius);
  let edge = Math.min(Math.max(middle, half), grid - half) - half;
  return radii.map((radius) => {
    edge += 2 * radius;
    return { x: edge - radius, y, radius };
  });
}

/** Searches in widening circles. Sixteen tokens can't fill the board, so it ends. */
function nearestFree(cell: Point, radius: number, around: Surroundings): Disc {
  for (let reach = 0; ; reach += STEP) {
    for (let turn = 0; turn < ANGLES; turn++) {
      // To the right and the left first, and then further and further from sideways.
      const tilt = (2 * Math.PI * Math.floor(turn / 4)) / (ANGLES - 4);
      const x = cell.x + reach * Math.cos(tilt) * (turn % 2 ? -1 : 1);
      const y = cell.y + reach * Math.sin(tilt) * (turn % 4 < 2 ? 1 : -1);
      if (isFree({ x, y, radius }, cell, around)) return { x, y, radius };
    }
  }
}

function isFree(disc: Disc, cell: Point, { grid, tokens, rings }: Surroundings): boolean {
  const { x, y, radius } = disc;
  const isClearOf = (other: Disc) => distance(disc, other) + SLACK >= radius + other.radius;
  const isOnCell = distance(disc, cell) < SLACK;
  return (
    Math.min(x, y, grid - x, grid - y) >= radius - MARGIN / 2 &&
    tokens.every(isClearOf) &&
    rings.every((ring) => isClearOf(ring) || (isOnCell && distance(ring, cell) === 0))
  );
}
