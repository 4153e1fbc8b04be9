/** What both games' effects are drawn with. Lengths are in cells, and `share` runs from 0 to 1. */

import type { Point } from "../canvas";

export type { Point };
export type Context = CanvasRenderingContext2D;

export const TURN = 2 * Math.PI;

/** How far `share` is through one part of an effect. */
export function during(share: number, from: number, to: number): number {
  return Math.min(1, Math.max(0, (share - from) / (to - from)));
}

export function easeOut(share: number): number {
  return 1 - (1 - share) ** 3;
}

/** Rises quickly to 1, stays there, and falls away over the last part. */
export function presence(share: number, leaves = 0.65): number {
  return Math.min(during(share, 0, 0.08), 1 - during(share, leaves, 1));
}

/** A number from 0 to 1 that looks random, and is the same in every frame. */
export function scatter(index: number, stream = 0): number {
  const value = 43758.5453 * Math.sin(12.9898 * index + 78.233 * stream + 1);
  return value - Math.floor(value);
}

/** An angle of 0 is to the right. */
export function toward({ x, y }: Point, angle: number, length: number): Point {
  return { x: x + length * Math.cos(angle), y: y + length * Math.sin(angle) };
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function angleFrom(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export interface Ink {
  readonly fill?: string | CanvasGradient;
  readonly stroke?: string;
  readonly width?: number;
  /** A wider line beneath, so that it shows on light and dark alike. */
  readonly halo?: string;
  /** How much wider. */
  readonly haloWidth?: number;
  readonly alpha?: number;
}

/** `scale` is how much the path is enlarged, which its lines are not. */
export function paint(context: Context, path: Path2D, ink: Ink, scale = 1): void {
  const { fill, stroke, width = 0, halo, haloWidth = 0.05, alpha = 1 } = ink;
  if (alpha <= 0 || scale <= 0) return;
  const outline = (colour: string, breadth: number) => {
    context.strokeStyle = colour;
    context.lineWidth = breadth / scale;
    if (breadth > 0) context.stroke(path);
  };
  context.globalAlpha = Math.min(1, alpha);
  if (halo) outline(halo, width + haloWidth);
  if (fill) {
    context.fillStyle = fill;
    context.fill(path);
  }
  if (stroke) outline(stroke, width);
}

export function disc(context: Context, { x, y }: Point, radius: number, ink: Ink): void {
  const path = new Path2D();
  path.arc(x, y, Math.max(0, radius), 0, TURN);
  paint(context, path, ink);
}

export function line(context: Context, points: readonly Point[], ink: Ink): void {
  const path = new Path2D();
  for (const { x, y } of points) path.lineTo(x, y);
  paint(context, path, ink);
}

export interface Placing extends Point {
  readonly size: number;
  readonly angle?: number;
  /** Below 1, it is turning over in the air. */
  readonly squeeze?: number;
}

/** Draws a shape that has a radius of about 1 around the origin. */
export function stamp(context: Context, shape: Path2D, placing: Placing, ink: Ink): void {
  const { x, y, size, angle = 0, squeeze = 1 } = placing;
  context.save();
  context.translate(x, y);
  context.rotate(angle);
  context.scale(size * squeeze, size);
  paint(context, shape, ink, size);
  context.restore();
}

export function starOf(points: number, waist: number): Path2D {
  const path = new Path2D();
  for (let corner = 0; corner < 2 * points; corner++) {
    const angle = (Math.PI * corner) / points - TURN / 4;
    const { x, y } = toward({ x: 0, y: 0 }, angle, corner % 2 ? waist : 1);
    path.lineTo(x, y);
  }
  path.closePath();
  return path;
}

/** A ring that spreads and thins. One whose radius falls closes in. */
export function wave(
  context: Context,
  at: Point,
  radii: [number, number],
  share: number,
  ink: Ink,
) {
  if (share <= 0 || share >= 1) return;
  const radius = radii[0] + (radii[1] - radii[0]) * easeOut(share);
  const width = (ink.width ?? 0.1) * (1 - 0.8 * share);
  disc(context, at, radius, { ...ink, width, alpha: 1 - share * share });
}

export interface Burst {
  readonly shape: Path2D;
  readonly count: number;
  /** From where each starts to where the fastest ends. */
  readonly radii: readonly [number, number];
  readonly size: number;
  readonly colours: readonly string[];
  readonly halo?: string;
  /** In turns. Without it, each points the way that it flies. */
  readonly spin?: number;
  /** Where the whole burst has been carried to by its end. */
  readonly drift?: Point;
}

/** Pieces that fly out, slow down and shrink away. */
export function burst(context: Context, at: Point, share: number, pieces: Burst): void {
  const { shape, count, radii, size, colours, halo, spin = 0, drift = { x: 0, y: 0 } } = pieces;
  if (share <= 0 || share >= 1) return;
  const flown = easeOut(share);
  const centre = { x: at.x + drift.x * flown, y: at.y + drift.y * flown };
  for (let index = 0; index < count; index++) {
    const heading = (TURN * (index + 0.7 * scatter(index))) / count;
    const reach = radii[0] + (radii[1] - radii[0]) * flown * (0.55 + 0.45 * scatter(index, 1));
    const placing = {
      ...toward(centre, heading, reach),
      size: size * (0.65 + 0.5 * scatter(index, 2)) * (1 - share ** 3),
      angle: heading + TURN * spin * share * (2 * scatter(index, 3) - 1),
    };
    stamp(context, shape, placing, {
      fill: colours[index % colours.length],
      halo,
      haloWidth: 0.03,
    });
  }
}

const SLIP = new Path2D("M-1-.55h2v1.1h-2z");

/** Thrown up from the bottom corners of a board that wide, to flutter down over it. */
export function confetti(context: Context, span: number, share: number, colours: string[]): void {
  for (let index = 0; index < 110; index++) {
    const flight = during(share, 0.12 * scatter(index, 4), 1);
    const thrown = 1 - Math.exp(-7 * flight);
    const across = thrown * (0.08 + 0.72 * scatter(index)) + 0.015 * Math.sin(14 * flight + index);
    const height = thrown * (0.45 + 0.7 * scatter(index, 1)) - 0.5 * flight * flight;
    const placing = {
      x: span * (index % 2 ? across : 1 - across),
      y: span * (1.02 - height),
      size: span * (0.011 + 0.008 * scatter(index, 2)),
      angle: index + 9 * flight * (scatter(index, 3) - 0.5),
      squeeze: 0.6 + 0.4 * Math.cos(index + 22 * flight),
    };
    const ink = { fill: colours[index % colours.length], alpha: 1 - during(share, 0.8, 1) };
    stamp(context, SLIP, placing, ink);
  }
}
