import type { Guide } from "../generated/ludo";
import { MARGIN, type Point, spanOf } from "./geometry";
import { CORNERS, type Form } from "./palette";

interface Ink {
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
  /** How many, around a circle. */
  readonly dashes?: number;
}

/** In cells. A long name is squeezed, to stay inside its home. */
const WIDEST_TEXT = 3.7;

/** Draws on a square canvas. It is given cells, and works in device pixels to stay sharp. */
export class Brush {
  readonly context: CanvasRenderingContext2D;
  private readonly cell: number;

  constructor(canvas: HTMLCanvasElement, guide: Guide) {
    const context = canvas.getContext("2d");
    if (!context) throw new Error("This browser can’t draw on a canvas.");
    this.context = context;
    this.cell = canvas.width / spanOf(guide);
    context.lineJoin = context.lineCap = "round";
    context.textAlign = "center";
  }

  circle({ x, y }: Point, radius: number, ink: Ink): void {
    this.context.beginPath();
    this.context.arc(this.pixel(x), this.pixel(y), radius * this.cell, 0, 2 * Math.PI);
    if (ink.dashes) this.context.setLineDash([(Math.PI * radius * this.cell) / ink.dashes]);
    this.apply(ink);
    this.context.setLineDash([]);
  }

  square({ x, y }: Point, size: number, rounding: number, ink: Ink): void {
    const [left, top] = [this.pixel(x - size / 2), this.pixel(y - size / 2)];
    const side = size * this.cell;
    this.context.beginPath();
    this.context.roundRect(left, top, side, side, rounding * this.cell);
    this.apply(ink);
  }

  /** A circle, or a seat's own shape of about that size. */
  piece(form: Form, at: Point, radius: number, ink: Ink): void {
    const corners = CORNERS[form].map(([x, y]) => ({ x: at.x + x * radius, y: at.y + y * radius }));
    if (corners.length > 0) this.shape(corners, ink);
    else this.circle(at, radius, ink);
  }

  star({ x, y }: Point, radius: number, ink: Ink): void {
    const corners = Array.from({ length: 10 }, (_, corner) => {
      const [angle, reach] = [(corner * Math.PI) / 5, corner % 2 ? 0.44 * radius : radius];
      return { x: x + reach * Math.sin(angle), y: y - reach * Math.cos(angle) };
    });
    this.shape(corners, ink);
  }

  /** Closed if it is filled. */
  shape(points: readonly Point[], ink: Ink): void {
    this.context.beginPath();
    for (const { x, y } of points) this.context.lineTo(this.pixel(x), this.pixel(y));
    if (ink.fill) this.context.closePath();
    this.apply(ink);
  }

  /** Each line is a whole number of pixels wide and lies on them. */
  grid(cells: number, colour: string): void {
    const width = Math.max(1, Math.round(this.cell / 40));
    const [start, length] = [Math.round(this.pixel(0)), Math.round(cells * this.cell)];
    this.context.fillStyle = colour;
    for (let line = 0; line <= cells; line++) {
      const at = Math.round(this.pixel(line) - width / 2);
      this.context.fillRect(at, start, width, length);
      this.context.fillRect(start, at, length, width);
    }
  }

  /** The stroke goes behind the fill, as a halo. */
  text(text: string, { x, y }: Point, size: number, { fill, stroke, width = 0 }: Ink): void {
    const { context } = this;
    context.font = `700 ${size * this.cell}px system-ui, sans-serif`;
    const baseline = this.pixel(y) + context.measureText(text).actualBoundingBoxAscent / 2;
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = width * this.cell;
      context.strokeText(text, this.pixel(x), baseline);
    }
    if (fill) {
      context.fillStyle = fill;
      context.fillText(text, this.pixel(x), baseline, WIDEST_TEXT * this.cell);
    }
  }

  private pixel(cells: number): number {
    return (cells + MARGIN) * this.cell;
  }

  private apply({ fill, stroke, width = 0 }: Ink): void {
    if (fill) {
      this.context.fillStyle = fill;
      this.context.fill();
    }
    if (stroke) {
      this.context.strokeStyle = stroke;
      this.context.lineWidth = width * this.cell;
      this.context.stroke();
    }
  }
}
