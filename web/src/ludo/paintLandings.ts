/** Where each choice would land, so that a finger needn't hover to see it. */

import type { Guide } from "../generated/ludo";
import type { Brush } from "./brush";
import type { Disc } from "./geometry";
import { inward, landingsOf } from "./landings";
import { paintBonus } from "./paintRules";
import { GOLD, NAVY, SHADES, WHITE } from "./palette";
import type { Sprite } from "./sprites";

/** It goes over the tokens, so that it shows around one that stands there. */
export function paintLandings(brush: Brush, guide: Guide, sprites: readonly Sprite[]): void {
  for (const { sprite, ring, label, warning } of landingsOf(guide, sprites)) {
    const { pale, main, deep } = SHADES[sprite.seat.colour];
    const dashed = { stroke: main, width: 0.1, dashes: 9 };
    brush.circle(ring, ring.radius - 0.09, label ? dashed : { ...dashed, fill: pale });
    if (label) brush.circle(label, label.radius, { fill: pale, stroke: main, width: 0.06 });
    brush.text(String(sprite.token), label ?? ring, label ? 0.4 : 0.5, { fill: deep });
    if (sprite.choice?.earns_bonus) paintBonus(brush, inward(guide, ring, 0, 1.2));
    if (warning) paintWarning(brush, warning);
  }
}

function paintWarning(brush: Brush, at: Disc): void {
  brush.piece("triangle", at, at.radius, { stroke: WHITE, width: 0.16 });
  brush.piece("triangle", at, at.radius, { fill: NAVY, stroke: NAVY, width: 0.06 });
  brush.text("!", { x: at.x, y: at.y + 0.01 }, 0.5, { fill: GOLD });
}
