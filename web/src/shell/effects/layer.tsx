/** A canvas over the board for short effects. It is hidden, and draws nothing, between them. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { oncePerFrame } from "../canvas";
import { isAnimated } from "../motion";

export interface Effect {
  readonly milliseconds: number;
  /** The moment that stands for the whole under reduced motion. Without one, nothing shows. */
  readonly still?: number;
  /** In the board's cells. `share` runs from 0 to 1. */
  draw(context: CanvasRenderingContext2D, share: number): void;
}

interface Run {
  readonly start: number;
  readonly ms: number;
  readonly isMoving: boolean;
}

/** Effects are soft and brief, so more pixels than this would only cost frames. */
const MOST_PIXELS = 1024;

export class EffectLayer {
  canvas: HTMLCanvasElement | null = null;
  /** The board's width, and the room on each side of it. */
  cells = { span: 1, margin: 0 };
  private readonly running = new Map<Effect, Run>();

  /** `tempo` is the share of its usual time that it gets. */
  play(effect: Effect, tempo = 1): void {
    const isMoving = isAnimated();
    if (document.hidden || (!isMoving && effect.still === undefined)) return;
    const ms = effect.milliseconds * tempo;
    this.running.set(effect, { start: performance.now(), ms, isMoving });
    // A still has no next frame in which to end.
    if (!isMoving) setTimeout(() => this.running.delete(effect) && this.redraw(), ms);
    this.redraw();
  }

  clear(): void {
    if (this.running.size === 0) return;
    this.running.clear();
    this.redraw();
  }

  private readonly redraw = oncePerFrame(() => {
    const { canvas, running } = this;
    const context = canvas?.getContext("2d");
    const now = performance.now();
    for (const [effect, { start, ms, isMoving }] of running) {
      if (isMoving && now - start >= ms) running.delete(effect);
    }
    if (!canvas || !context) return;
    canvas.style.visibility = running.size > 0 ? "visible" : "hidden";
    const pixels = Math.min(MOST_PIXELS, Math.round(canvas.clientWidth * devicePixelRatio));
    if (canvas.width !== pixels || canvas.height !== pixels) canvas.width = canvas.height = pixels;
    context.clearRect(0, 0, pixels, pixels);
    const { span, margin } = this.cells;
    const cell = pixels / (span + 2 * margin);
    for (const [effect, { start, ms, isMoving }] of running) {
      const share = isMoving ? (now - start) / ms : (effect.still ?? 1);
      context.save();
      context.setTransform(cell, 0, 0, cell, margin * cell, margin * cell);
      context.lineCap = context.lineJoin = "round";
      effect.draw(context, share);
      context.restore();
      if (isMoving) this.redraw();
    }
  });
}

interface Props {
  readonly layer: EffectLayer;
  readonly span: number;
  readonly margin?: number;
}

/** It fills the element that holds it. */
export function EffectCanvas({ layer, span, margin = 0 }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    layer.canvas = canvas.current;
    layer.cells = { span, margin };
  }, [layer, span, margin]);
  return <canvas ref={canvas} class="effects" />;
}
