import type { Moved } from "../generated/ludo";
import { Brush } from "./brush";
import { finishersOf, paintBoard } from "./paintBoard";
import { paintLandings } from "./paintLandings";
import { paintChangingRules } from "./paintRules";
import { paintLandingRing, paintRoute, paintTie, paintToken, paintTrail } from "./paintTokens";
import type { Scene } from "./scene";
import { isSameToken, type Sprite, stackOf } from "./sprites";

export interface Frame {
  readonly scene: Scene;
  /** The canvas's width in device pixels. */
  readonly pixels: number;
  /** The homes bear the players' labels. */
  readonly language: string;
  readonly resting: readonly Sprite[];
  /** These are drawn on top, in place of their resting selves. */
  readonly moving: readonly Sprite[];
  readonly trails: readonly Moved[];
  readonly aimed: Sprite | undefined;
}

/** Paints frames. The empty board is painted once for each size and set-up, and copied from then on. */
export function painterFor(canvas: HTMLCanvasElement): (frame: Frame) => void {
  let board: HTMLCanvasElement | undefined;
  let painted = "";
  return ({ scene, pixels, language, resting, moving, trails, aimed }) => {
    if (pixels === 0) return;
    const { guide, view } = scene;
    const finishers = finishersOf(scene).map(({ colour }) => colour);
    const { players, rules, places } = view;
    const { shapes } = scene.preferences;
    const setUp = JSON.stringify([players, rules, places, shapes, finishers, language]);
    if (board?.width !== pixels || painted !== setUp) {
      painted = setUp;
      board = document.createElement("canvas");
      board.width = board.height = canvas.width = canvas.height = pixels;
      paintBoard(new Brush(board, guide), scene);
    }
    const brush = new Brush(canvas, guide);
    brush.context.drawImage(board, 0, 0);
    for (const trail of trails) paintTrail(brush, guide, trail);
    const still = resting.filter((sprite) => !moving.some((other) => isSameToken(sprite, other)));
    for (const sprite of still) if (stackOf(sprite, resting).length > 1) paintTie(brush, sprite);
    paintChangingRules(brush, scene);
    if (aimed) paintRoute(brush, guide, aimed);
    for (const sprite of [...still, ...moving]) paintToken(brush, scene, sprite);
    paintLandings(brush, guide, resting);
    if (aimed) paintLandingRing(brush, guide, aimed);
  };
}
