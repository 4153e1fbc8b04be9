/** The effects of an ability or a power on its way to its target. */

import {
  angleFrom,
  between,
  burst,
  disc,
  during,
  easeOut,
  line,
  type Point,
  presence,
  scatter,
  stamp,
  TURN,
  toward,
  wave,
} from "../../shell/effects/strokes";
import { DARK, type Drawing, GOLD, GREEN, glow, SPARK, TWINKLE, VIOLET, WHITE } from "./shapes";

const ARROWHEAD = new Path2D("M-.6-1L.6 0L-.6 1");

/** A point on a curve between the two, which bows out by that much. */
function along(from: Point, to: Point, share: number, bow: number): Point {
  const aside = angleFrom(from, to) + TURN / 4;
  return toward(between(from, to, share), aside, bow * Math.sin(Math.PI * share));
}

function trail(from: Point, to: Point, share: number, bow: number): Point[] {
  const [tail, head] = [during(share, 0.3, 1), during(share, 0, 0.7)];
  return Array.from({ length: 16 }, (_, step) =>
    along(from, to, tail + ((head - tail) * step) / 15, bow),
  );
}

/** For any ability without an effect of its own. What it does then has one. */
const cast: Drawing = {
  milliseconds: 420,
  still: 0.5,
  draw(context, share, { at, from }) {
    wave(context, from, [0.4, 0.85], share, { stroke: VIOLET, halo: DARK });
    const alpha = presence(share, 0.75);
    line(context, trail(from, at, share, 0.35), { stroke: VIOLET, width: 0.08, halo: DARK, alpha });
    const head = along(from, at, during(share, 0, 0.7), 0.35);
    glow(context, head, 0.45, VIOLET, alpha);
    const star = { ...head, size: 0.28, angle: 4 * share };
    stamp(context, TWINKLE, star, { fill: WHITE, halo: DARK, alpha });
  },
};

const bolt: Drawing = {
  milliseconds: 380,
  still: 0.3,
  draw(context, share, { at, from }) {
    const [alpha, flicker] = [presence(share), Math.floor(5 * share)];
    glow(context, at, 0.75, GOLD, 0.7 * alpha);
    for (const strand of [0, 1]) {
      const jags = Array.from({ length: 8 }, (_, step) => {
        const jag = (step % 2 ? 1 : -1) * (0.05 + 0.25 * scatter(step, flicker + 7 * strand));
        return along(from, at, 0.2 + (0.8 * step) / 7, strand ? -jag : jag);
      });
      line(context, jags, { stroke: strand ? WHITE : GOLD, width: 0.055, halo: DARK, alpha });
    }
    const sparks = { shape: SPARK, count: 9, radii: [0.3, 0.85], size: 0.16 } as const;
    burst(context, at, share, { ...sparks, colours: [GOLD, WHITE], halo: DARK });
  },
};

const spores: Drawing = {
  milliseconds: 460,
  still: 0.45,
  draw(context, share, { at, from }) {
    for (let index = 0; index < 12; index++) {
      const flight = during(share, 0.03 * index, 0.6 + 0.03 * index);
      const place = along(from, at, flight, 0.9 * scatter(index) - 0.45);
      const radius = (0.06 + 0.06 * scatter(index, 1)) * Math.sin(Math.PI * flight) ** 0.4;
      if (radius > 0.01) disc(context, place, radius, { fill: GREEN, halo: DARK });
    }
  },
};

const swap: Drawing = {
  milliseconds: 560,
  still: 0.5,
  draw(context, share, { at, from }) {
    const ends = [
      [from, at, VIOLET],
      [at, from, WHITE],
    ] as const;
    for (const [start, end, stroke] of ends) {
      const ink = { stroke, width: 0.08, halo: DARK, alpha: presence(share, 0.75) };
      const path = trail(start, end, share, 0.55);
      const [before = start, head = end] = path.slice(-2);
      line(context, path, ink);
      stamp(context, ARROWHEAD, { ...head, size: 0.15, angle: angleFrom(before, head) }, ink);
      wave(context, start, [0.8, 0.42], share, ink);
    }
  },
};

const gravity: Drawing = {
  milliseconds: 600,
  still: 0.35,
  draw(context, share, { at }) {
    const alpha = presence(share);
    glow(context, at, 0.75, DARK, 0.9 * alpha);
    for (const start of [0, 0.2, 0.4]) {
      wave(context, at, [1.9, 0.2], during(share, start, start + 0.6), { stroke: VIOLET });
    }
    for (let index = 0; index < 8; index++) {
      const heading = (TURN * index) / 8;
      const place = toward(at, heading, 1.7 - 1.15 * easeOut(share));
      const ink = { stroke: WHITE, width: 0.06, halo: DARK, alpha };
      stamp(context, ARROWHEAD, { ...place, size: 0.13, angle: heading + Math.PI }, ink);
    }
  },
};

export const POWERS = { cast, bolt, spores, swap, gravity };
