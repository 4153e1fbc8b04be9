/** Every sound of both games. They are made of wood, glass and air, and the tunes are in C. */

import type { Part, Recipe } from "./synthesis";

const [C4, E_FLAT4, G4, C5, E5, G5, A5, C6, E6, G6] = [
  262, 311, 392, 523, 659, 784, 880, 1047, 1319, 1568,
];

function tone(at: number, hertz: number, length: number, level: number, bend = 1): Part {
  return { at, hertz, length, level, bend };
}

function noise(at: number, hertz: number, length: number, level: number, bend = 1): Part {
  return { at, hertz, length, level, bend, sharpness: 1.2 };
}

/** A click, and a block's few short overtones. */
function knock(at: number, hertz: number, level = 1): Part[] {
  return [
    noise(at, 4 * hertz, 0.018, 0.7 * level),
    tone(at, hertz, 0.075, level),
    tone(at, 2.32 * hertz, 0.045, 0.55 * level),
    tone(at, 4.1 * hertz, 0.025, 0.3 * level),
  ];
}

/** A marimba's bar, whose overtones are at 4 and 10 times its pitch. */
function bar(at: number, hertz: number, length: number, level = 1): Part[] {
  return [
    tone(at, hertz, length, level),
    tone(at, 4 * hertz, length / 4, 0.3 * level),
    tone(at, Math.min(10 * hertz, 12_000), length / 14, 0.08 * level),
  ];
}

function glass(at: number, hertz: number, length: number, level = 1): Part[] {
  return [tone(at, hertz, length, level), tone(at, 2.76 * hertz, length / 2, 0.4 * level)];
}

/** A die's bounces come closer together as it settles. */
const BOUNCES = [0, 0.075, 0.135, 0.2, 0.25, 0.29, 0.32];
const SHARDS = [2900, 3700, 2350, 4100, 3200, 2650];

export const RECIPES = {
  move: { peak: 0.36, spread: 0.07, parts: [...knock(0, 420), tone(0, 170, 0.09, 0.7)] },
  hop: { peak: 0.11, spread: 0.09, parts: knock(0, 760) },
  capture: {
    peak: 0.5,
    spread: 0.06,
    parts: [...knock(0, 640), tone(0, 140, 0.15, 0.9, 0.7), ...knock(0.055, 360, 0.75)],
  },
  roll: {
    peak: 0.22,
    spread: 0.08,
    parts: BOUNCES.flatMap((at, count) => knock(at, 980 + 230 * (count % 3), 1 - 0.09 * count)),
  },
  blast: {
    peak: 0.62,
    spread: 0.1,
    parts: [
      noise(0, 2400, 0.07, 0.6),
      // A phone's speaker has no bass, so the roar has to carry the weight there.
      noise(0, 700, 0.6, 0.75, 0.15),
      tone(0, 115, 0.55, 1.5, 0.28),
      { ...noise(0.03, 110, 0.9, 0.7, 0.5), attack: 0.05 },
    ],
  },
  glass: {
    peak: 0.3,
    spread: 0.06,
    parts: [
      noise(0, 5200, 0.09, 0.8),
      ...SHARDS.flatMap((hertz, count) => glass(0.032 * count, hertz, 0.24, 1 - 0.12 * count)),
    ],
  },
  shimmer: {
    peak: 0.16,
    spread: 0.02,
    parts: [...glass(0, G6, 0.35), ...glass(0.05, 2 * C6, 0.4, 0.8)],
  },
  zap: {
    peak: 0.3,
    spread: 0.08,
    parts: [
      tone(0, 1900, 0.18, 0.8, 0.12),
      ...[0, 0.04, 0.09].map((at) => noise(at, 3400, 0.05, 0.7)),
    ],
  },
  magic: {
    peak: 0.22,
    spread: 0.04,
    parts: [
      { ...noise(0, 600, 0.4, 1, 6), attack: 0.12, sharpness: 5 },
      ...[C5, G5, E6].flatMap((hertz, count) => glass(0.07 * count, hertz, 0.3, 0.35)),
    ],
  },
  chime: {
    peak: 0.28,
    spread: 0.01,
    parts: [G5, C6, E6].flatMap((hertz, count) => bar(0.07 * count, hertz, 0.45)),
  },
  check: {
    peak: 0.36,
    spread: 0.01,
    parts: [...bar(0, A5, 0.2), ...bar(0.1, 2 * E_FLAT4, 0.45), ...bar(0.1, A5, 0.45, 0.6)],
  },
  "low-time": {
    peak: 0.32,
    spread: 0.01,
    parts: [0, 1, 2, 3].flatMap((count) => knock(0.13 * count, count % 2 ? G5 : C6)),
  },
  warning: {
    peak: 0.36,
    spread: 0.01,
    parts: [A5, E5, A5].flatMap((hertz, count) => bar(0.17 * count, hertz, 0.5)),
  },
  win: {
    peak: 0.42,
    spread: 0.005,
    parts: [
      ...[C5, E5, G5].flatMap((hertz, count) => bar(0.11 * count, hertz, 0.4)),
      ...[C4, E5, G5, C6].flatMap((hertz) => bar(0.36, hertz, 1.1, 0.55)),
      ...glass(0.44, G6, 0.8, 0.2),
    ],
  },
  loss: {
    peak: 0.32,
    spread: 0.005,
    parts: [
      ...[G4, E_FLAT4].flatMap((hertz, count) => bar(0.2 * count, hertz, 0.5)),
      ...[C4, C4 / 2].flatMap((hertz) => bar(0.42, hertz, 1, 0.8)),
    ],
  },
} satisfies Record<string, Recipe>;

export type Sound = keyof typeof RECIPES;
