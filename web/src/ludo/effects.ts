/** What marks a capture, a finish and a win, in the board's flat pastels. */

import type { Effect } from "../shell/effects/layer";
import { burst, confetti, during, stamp, starOf, wave } from "../shell/effects/strokes";
import type { Point } from "./geometry";
import { GOLD, NAVY, SHADES, WHITE } from "./palette";
import type { Colour } from "./types";

const STAR = starOf(5, 0.46);
const IMPACT = starOf(9, 0.6);
const DASH = new Path2D("M-1-.25h2v.5h-2z");

export function capture(at: Point, victim: Colour): Effect {
  const { main, deep } = SHADES[victim];
  return {
    milliseconds: 460,
    still: 0.3,
    draw(context, share) {
      const size = 1.25 * Math.sin(Math.PI * during(share, -0.15, 0.5));
      const ink = { stroke: NAVY, width: 0.08, halo: WHITE };
      stamp(context, IMPACT, { ...at, size, angle: share }, ink);
      const dashes = { shape: DASH, count: 12, radii: [0.7, 2], size: 0.26 } as const;
      burst(context, at, share, { ...dashes, colours: [main, deep], halo: WHITE });
    },
  };
}

export function finish(at: Point, colour: Colour): Effect {
  const { main } = SHADES[colour];
  return {
    milliseconds: 900,
    still: 0.3,
    draw(context, share) {
      wave(context, at, [0.4, 3], during(share, 0, 0.7), { stroke: main, width: 0.3 });
      wave(context, at, [0.4, 2.2], during(share, 0.12, 0.8), { stroke: GOLD, width: 0.22 });
      const stars = { shape: STAR, count: 14, radii: [0.5, 3.8], size: 0.42, spin: 0.8 } as const;
      burst(context, at, share, { ...stars, colours: [GOLD, main], halo: WHITE });
    },
  };
}

export function win(grid: number, colour: Colour): Effect {
  const { main, soft, deep } = SHADES[colour];
  return {
    milliseconds: 2400,
    draw: (context, share) => confetti(context, grid, share, [main, GOLD, soft, main, deep]),
  };
}
