/** The colours and the shapes that chess's effects share. */

import { type Context, type Point, starOf } from "../../shell/effects/strokes";
import { SHIELD_OUTLINE } from "../board/Statuses";

/** Where an effect plays, in squares on the screen. */
export interface Setting {
  readonly at: Point;
  /** The other piece that it concerns. The same as `at` if there is none. */
  readonly from: Point;
  /** The width of the piece that it is on. */
  readonly size: number;
  /** That piece's. */
  readonly colours: readonly string[];
  readonly squares: readonly Point[];
  readonly points: number;
}

export interface Drawing {
  readonly milliseconds: number;
  /** The moment that is shown under reduced motion. */
  readonly still: number;
  draw(context: Context, share: number, setting: Setting): void;
}

export const DARK = "#0d1426";
export const WHITE = "#ffffff";
export const RED = "#ff5d4f";
export const ORANGE = "#ffa245";
export const GOLD = "#ffd257";
export const VIOLET = "#c99bff";
export const GREEN = "#8fe86b";
export const BLUE = "#5aa9ff";
export const ICE = "#d8f4ff";

export const SPARK = new Path2D("M1 0L0 .16L-1 0L0-.16z");
export const SHARD = new Path2D("M1-.1L-.2.75L-.8.1L-.3-.65z");
export const DOT = new Path2D("M1 0A1 1 0 1 1 1-.001z");
export const SHIELD = shapeOf(SHIELD_OUTLINE, 100, 0);
export const TWINKLE = starOf(4, 0.3);
export const STAR = starOf(5, 0.48);

/** From a path on a grid of that size, whose origin is that far from its middle. */
export function shapeOf(path: string, grid = 24, offset = 12): Path2D {
  const shape = new Path2D();
  shape.addPath(new Path2D(path), new DOMMatrix().scale(2 / grid).translate(-offset, -offset));
  return shape;
}

/** A soft light, in a colour of six hex digits. */
export function glow(context: Context, at: Point, radius: number, colour: string, alpha: number) {
  if (radius <= 0 || alpha <= 0) return;
  const light = context.createRadialGradient(at.x, at.y, 0, at.x, at.y, radius);
  light.addColorStop(0.35, colour);
  light.addColorStop(1, `${colour}00`);
  context.globalAlpha = Math.min(1, alpha);
  context.fillStyle = light;
  context.fillRect(at.x - radius, at.y - radius, 2 * radius, 2 * radius);
}

/** A sign that rises from the top rank stays on the board. */
export function above({ x, y }: Point, height: number): Point {
  return { x, y: Math.max(0.3, y - height) };
}
