import type { Guide, Route } from "../generated/ludo";
import type { Point } from "../shell/canvas";

/** Measured in cells, from the grid's top left corner. */
export type { Point };

export interface Disc extends Point {
  readonly radius: number;
}

/** Around the grid, so that a hopping or highlighted token isn't clipped. */
export const MARGIN = 0.3;
export const HOME_SIZE = 5;
export const FINISH_RADIUS = 1.5;

/** The board's width, in cells. */
export function spanOf(guide: Guide): number {
  return guide.grid + 2 * MARGIN;
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** The middle of the seat's cell for a progress. */
export function cellAt(seat: Route, progress: number): Point {
  const cell = seat.path[progress];
  if (!cell) throw new RangeError(`No cell has progress ${progress}.`);
  return middleOf(cell);
}

export function middleOf([row, column]: readonly [number, number]): Point {
  return { x: column + 0.5, y: row + 0.5 };
}

export function isHome(progress: number): boolean {
  return progress < 0;
}

export function isFinished(seat: Route, progress: number): boolean {
  return progress === seat.path.length - 1;
}

/** Takes an offset from the centre in the top left quarter, and turns it into the seat's. */
export function inQuarter(guide: Guide, seat: Route, x: number, y: number): Point {
  for (let turns = guide.seats.indexOf(seat); turns > 0; turns--) [x, y] = [-y, x];
  return { x: guide.grid / 2 + x, y: guide.grid / 2 + y };
}

export function homeCentre(guide: Guide, seat: Route): Point {
  return inQuarter(guide, seat, -4, -4);
}

/** The middle of the home's spots. */
export function nestOf(guide: Guide, seat: Route): Point {
  return inQuarter(guide, seat, -3.72, -3.72);
}

/** The four spots are in reading order, and lean toward the middle of the board. */
export function homeSpot(guide: Guide, seat: Route, token: number): Point {
  const { x, y } = nestOf(guide, seat);
  return { x: x + (token % 2 ? -0.82 : 0.82), y: y + (token <= 2 ? -0.82 : 0.82) };
}

/** Finished tokens stand two by two on their wedge, clear of the star. */
export function finishSpot(guide: Guide, seat: Route, token: number): Point {
  return inQuarter(guide, seat, token % 2 ? -0.5 : -1.26, token <= 2 ? -0.5 : -1.26);
}
