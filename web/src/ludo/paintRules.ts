/** The house rules, each drawn where it matters. */

import type { Brush } from "./brush";
import { cellAt, distance, inQuarter, middleOf, nestOf, type Point } from "./geometry";
import { BEIGE, GOLD, NAVY, SHADES, WHITE } from "./palette";
import { playerOf, type Scene } from "./scene";

const STAR = "#a8893f";

/** Safe cells, the 6 that a home waits for, and the bonus at the finish. */
export function paintStandingRules(brush: Brush, { guide, view }: Scene): void {
  for (const at of view.marks.safe.map(middleOf)) {
    const owner = guide.seats.find((seat) => distance(cellAt(seat, 0), at) === 0);
    const shades = owner && SHADES[owner.colour];
    // The ring is wider than a token, so it shows when the cell is taken.
    brush.circle(at, 0.49, { fill: shades?.pale ?? WHITE, stroke: STAR, width: 0.07 });
    brush.star(at, 0.32, { fill: shades?.main ?? STAR });
  }
  for (const seat of guide.seats.filter(({ colour }) => playerOf(view, colour))) {
    const { deep } = SHADES[seat.colour];
    if (view.rules.includes("six-to-start")) {
      const nest = nestOf(guide, seat);
      brush.square(nest, 0.62, 0.14, { fill: deep });
      brush.text("6", nest, 0.48, { fill: WHITE });
    }
    if (view.rules.includes("bonus-rolls")) paintBonus(brush, inQuarter(guide, seat, -0.98, -2.35));
  }
}

export function paintBonus(brush: Brush, at: Point): void {
  brush.square(at, 0.68, 0.14, { fill: GOLD });
  brush.text("+1", at, 0.38, { fill: NAVY });
}

/** Blockades, and the run of sixes in the corner of the seat on turn. */
export function paintChangingRules(brush: Brush, { guide, view }: Scene): void {
  for (const { colour, cell } of view.marks.blockades) {
    brush.square(middleOf(cell), 1.16, 0.12, { fill: SHADES[colour].deep });
  }
  const seat = guide.seats.find(({ colour }) => colour === view.turn);
  if (!seat) return;
  const nest = nestOf(guide, seat);
  const x = nest.x + (nest.x < guide.grid / 2 ? -2.05 : 2.05);
  for (const [index, isRolled] of view.marks.sixes.entries()) {
    const at = { x, y: nest.y + 0.62 * (index - 1) };
    const { deep } = SHADES[seat.colour];
    brush.square(at, 0.5, 0.12, { fill: isRolled ? deep : WHITE, stroke: BEIGE, width: 0.03 });
    const isLast = index === view.marks.sixes.length - 1;
    brush.text(isLast ? "×" : "6", at, 0.38, { fill: isRolled ? WHITE : STAR });
  }
}
