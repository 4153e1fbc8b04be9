import type { Guide, Moved, View } from "../generated/ludo";
import type { Brush } from "./brush";
import { cellAt } from "./geometry";
import { formOf, GOLD, NAVY, SHADES, WHITE } from "./palette";
import { discAt, type Sprite } from "./sprites";

const SHADOW = "rgb(22 33 63 / 24%)";

export function paintToken(brush: Brush, view: View, sprite: Sprite): void {
  const { x, y, radius, choice } = sprite;
  const { main, deep } = SHADES[sprite.seat.colour];
  const form = formOf(view, sprite.seat.colour);
  const rim = choice ? radius * 0.86 : radius;
  brush.piece(form, { x, y: y + 0.04 }, radius + 0.03, { fill: SHADOW });
  if (choice) brush.piece(form, sprite, radius * 1.1, { fill: NAVY });
  brush.piece(form, sprite, rim, { fill: WHITE });
  brush.piece(form, sprite, rim * 0.85, { fill: main });
  // White alone can't be read on yellow, so every number has a dark halo.
  brush.text(String(sprite.token), sprite, rim * 1.12, {
    fill: WHITE,
    stroke: deep,
    width: rim * 0.24,
  });
  if (choice && choice.token === view.hint) {
    const corner = { x: x + 0.8 * radius, y: y - 0.7 * radius };
    brush.star(corner, 0.34, { fill: GOLD, stroke: NAVY, width: 0.06 });
  }
}

/** Dots along the way that a token would go, and a ring where it would land. */
export function paintLanding(brush: Brush, guide: Guide, sprite: Sprite): void {
  const { seat, token, progress, choice } = sprite;
  if (!choice) return;
  const { soft, main } = SHADES[seat.colour];
  for (let step = progress + 1; step < choice.target; step++) {
    brush.circle(cellAt(seat, step), 0.2, { fill: main, stroke: WHITE, width: 0.16 });
  }
  const landing = discAt(guide, seat, token, choice.target);
  brush.circle(landing, landing.radius + 0.08, { fill: soft, stroke: main, width: 0.14 });
  if (choice.earns_bonus) brush.text("+1", landing, 0.45, { fill: NAVY });
}

/** The cells that a token has just left, for a move that was too quick to watch. */
export function paintTrail(brush: Brush, guide: Guide, { colour, origin, target }: Moved): void {
  const seat = guide.seats.find((each) => each.colour === colour);
  for (let step = Math.max(0, origin); seat && step < target; step++) {
    brush.circle(cellAt(seat, step), step === origin ? 0.2 : 0.12, { fill: SHADES[colour].main });
  }
}
