/** Where each choice would land, so that a finger needn't hover to see it. */

import type { Guide } from "../generated/ludo";
import type { Brush } from "./brush";
import { distance, type Point } from "./geometry";
import { paintBonus } from "./paintRules";
import { GOLD, NAVY, SHADES, WHITE } from "./palette";
import { landingsOf, type Sprite } from "./sprites";

/** It goes over the tokens, so that it shows around one that stands there. */
export function paintLandings(brush: Brush, guide: Guide, sprites: readonly Sprite[]): void {
  for (const { sprite, landing } of landingsOf(guide, sprites)) {
    const { pale, main, deep } = SHADES[sprite.seat.colour];
    const isTaken = sprites.some(({ place }) => distance(place, landing) === 0);
    const ring = { stroke: main, width: 0.1, dashes: 9 };
    brush.circle(landing, landing.radius - 0.09, isTaken ? ring : { ...ring, fill: pale });
    const label = isTaken ? inward(guide, landing, -1) : landing;
    if (isTaken) brush.circle(label, 0.27, { fill: pale, stroke: main, width: 0.06 });
    brush.text(String(sprite.token), label, isTaken ? 0.4 : 0.5, { fill: deep });
    if (sprite.choice?.earns_bonus) paintBonus(brush, inward(guide, landing, 0, 1.2));
    if (sprite.choice?.threats.length) paintWarning(brush, inward(guide, landing, 1));
  }
}

/** Beside a cell and toward the middle of the board, where a mark hides no other cell of the loop. */
function inward(guide: Guide, { x, y }: Point, side: number, depth = 0.6): Point {
  const [across, down] = [guide.grid / 2 - x, guide.grid / 2 - y];
  return Math.abs(across) > Math.abs(down)
    ? { x: x + depth * Math.sign(across), y: y - 0.3 * side }
    : { x: x + 0.33 * side, y: y + depth * Math.sign(down) };
}

function paintWarning(brush: Brush, at: Point): void {
  brush.piece("triangle", at, 0.35, { stroke: WHITE, width: 0.16 });
  brush.piece("triangle", at, 0.34, { fill: NAVY, stroke: NAVY, width: 0.06 });
  brush.text("!", { x: at.x, y: at.y + 0.01 }, 0.5, { fill: GOLD });
}
