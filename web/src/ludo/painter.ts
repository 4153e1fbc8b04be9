import type { Guide } from "../generated/ludo";
import { Brush } from "./brush";
import { paintBoard } from "./paintBoard";
import { paintLanding, paintToken } from "./paintTokens";
import { isSameToken, type Sprite } from "./sprites";

export interface Frame {
  readonly guide: Guide;
  /** The canvas's width in device pixels. */
  readonly pixels: number;
  readonly resting: readonly Sprite[];
  /** These are drawn on top, in place of their resting selves. */
  readonly moving: readonly Sprite[];
  readonly aimed: Sprite | undefined;
}

/** Paints frames. The empty board is painted once for each size, and copied from then on. */
export function painterFor(canvas: HTMLCanvasElement): (frame: Frame) => void {
  let board: HTMLCanvasElement | undefined;
  return ({ guide, pixels, resting, moving, aimed }) => {
    if (pixels === 0) return;
    if (board?.width !== pixels) {
      board = document.createElement("canvas");
      board.width = board.height = canvas.width = canvas.height = pixels;
      paintBoard(new Brush(board, guide), guide);
    }
    const brush = new Brush(canvas, guide);
    brush.context.drawImage(board, 0, 0);
    if (aimed) paintLanding(brush, guide, aimed);
    const still = resting.filter((sprite) => !moving.some((other) => isSameToken(sprite, other)));
    for (const sprite of [...still, ...moving]) paintToken(brush, sprite);
  };
}
