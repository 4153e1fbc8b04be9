import type { Guide, Moved } from "../generated/ludo";
import type { Brush } from "./brush";
import { cellAt } from "./geometry";
import { formOf, GOLD, NAVY, SHADES, WHITE } from "./palette";
import type { Scene } from "./scene";
import { HIGHLIGHT, landingOf, type Sprite } from "./sprites";

const SHADOW = "rgb(22 33 63 / 24%)";
const RING_WIDTH = 0.14;

export function paintToken(brush: Brush, scene: Scene, sprite: Sprite): void {
  const { x, y, radius, choice, height = 0 } = sprite;
  const { main, deep } = SHADES[sprite.seat.colour];
  const form = formOf(scene, sprite.seat.colour);
  const rim = choice ? radius * 0.86 : radius;
  brush.piece(form, { x, y: y + 0.04 + height }, radius + 0.03 - 0.5 * height, { fill: SHADOW });
  if (choice) brush.piece(form, sprite, radius * HIGHLIGHT, { fill: NAVY });
  brush.piece(form, sprite, rim, { fill: WHITE });
  brush.piece(form, sprite, rim * 0.85, { fill: main });
  // White alone can't be read on yellow, so every number has a dark halo.
  const ink = { fill: WHITE, stroke: deep, width: rim * 0.24 };
  brush.text(String(sprite.token), sprite, rim * 1.12, ink);
  if (choice && choice.token === scene.hint) {
    const corner = { x: x + 0.8 * radius, y: y - 0.7 * radius };
    brush.star(corner, 0.34, { fill: GOLD, stroke: NAVY, width: 0.06 });
  }
}

/** Joins a token of a stack to its cell, so that it can't seem to stand on the next one. */
export function paintTie(brush: Brush, sprite: Sprite): void {
  const { soft } = SHADES[sprite.seat.colour];
  brush.shape([sprite.place, sprite], { stroke: soft, width: 2 * sprite.radius + 0.2 });
}

/** Dots along the way that a token would go, and a tint where it would land. */
export function paintRoute(brush: Brush, guide: Guide, sprite: Sprite): void {
  const { seat, progress, choice } = sprite;
  const landing = landingOf(guide, sprite);
  if (!choice || !landing) return;
  const { soft, main } = SHADES[seat.colour];
  for (let step = progress + 1; step < choice.target; step++) {
    brush.circle(cellAt(seat, step), 0.2, { fill: main, stroke: WHITE, width: 0.16 });
  }
  brush.circle(landing, landing.radius, { fill: soft });
}

/** It goes over the tokens, so that it shows around one that stands there. */
export function paintLandingRing(brush: Brush, guide: Guide, sprite: Sprite): void {
  const landing = landingOf(guide, sprite);
  const ink = { stroke: SHADES[sprite.seat.colour].main, width: RING_WIDTH };
  if (landing) brush.circle(landing, landing.radius - RING_WIDTH / 2, ink);
}

/** The cells that a token has just left, for a move that was too quick to watch. */
export function paintTrail(brush: Brush, guide: Guide, { colour, origin, target }: Moved): void {
  const seat = guide.seats.find((each) => each.colour === colour);
  for (let step = Math.max(0, origin); seat && step < target; step++) {
    brush.circle(cellAt(seat, step), step === origin ? 0.2 : 0.12, { fill: SHADES[colour].main });
  }
}
