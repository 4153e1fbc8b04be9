import type { AlmanacEntry, PieceState } from "../generated/chess";
import type { Point } from "./geometry";
import { ICONS, type Layer } from "./icons";
import { entryFor } from "./state";

/** How a token is drawn, in the scene and in flat pictures alike. Lengths are in squares. */
export interface Look {
  /** Equal for tokens that look the same. */
  readonly key: string;
  /** Around the origin, with y down, and a radius near 1. */
  readonly outline: readonly Point[];
  readonly radius: number;
  readonly icon: readonly Layer[];
  readonly emoji: string | null;
  readonly body: string;
  readonly rim: string;
  readonly ink: string;
}

/** An icon's width, as a multiple of its token's radius. */
export const ICON_SPAN = 1.3;

const COLOURS = {
  white: { body: "#fbf6ea", rim: "#3a3f52", ink: "#1b2133" },
  black: { body: "#232838", rim: "#d5dcec", ink: "#f4f1e8" },
  neutral: { body: "#d9a24a", rim: "#4a3210", ink: "#2e1f08" },
};

const STEPS = 120;

function around(radius: (angle: number) => number): Point[] {
  return Array.from({ length: STEPS }, (_, step) => {
    const angle = (2 * Math.PI * step) / STEPS;
    return { x: radius(angle) * Math.sin(angle), y: -radius(angle) * Math.cos(angle) };
  });
}

function lobed(lobes: number, depth: number): Point[] {
  return around((angle) => 1 + depth * Math.cos(lobes * angle));
}

/** With blunt corners, which keeps it within its square. */
function polygon(sides: number, inner: number, twist = 0): Point[] {
  const sector = (2 * Math.PI) / sides;
  return around((angle) =>
    Math.min(1.12, inner / Math.cos(((angle + twist * sector) % sector) - sector / 2)),
  );
}

const ROUND = lobed(0, 0);
const SQUIRCLE = around((angle) => 0.94 / (Math.sin(angle) ** 4 + Math.cos(angle) ** 4) ** 0.25);

/** A token's shape tells its pack. */
const OUTLINES: Readonly<Record<string, Point[]>> = {
  chaos: lobed(12, 0.055),
  peaceful: SQUIRCLE,
  trickery: polygon(6, 0.95),
  sneaky: polygon(5, 0.92),
  mutant: lobed(6, 0.06),
  variant: polygon(8, 0.98, 0.5),
  power: lobed(8, 0.09),
  custom: lobed(4, 0.06),
};

export const ALL_OUTLINES: readonly Look["outline"][] = [ROUND, ...Object.values(OUTLINES)];

const RADII: Readonly<Record<string, number>> = { king: 0.43, pawn: 0.33, rat: 0.31, giant: 0.86 };

/** A disguised piece keeps its own outline, and shows its form's icon. */
export function lookFor(kind: AlmanacEntry, side: PieceState["side"], form = kind): Look {
  return {
    key: `${side} ${kind.key} ${form.key} ${form.emoji}`,
    outline: kind.size > 1 ? SQUIRCLE : (OUTLINES[kind.group] ?? ROUND),
    radius: RADII[kind.key] ?? 0.395,
    icon: ICONS[form.key] ?? [],
    emoji: form.emoji,
    ...COLOURS[side],
    ...(kind.key === "king" ? { rim: side === "white" ? "#a87812" : "#f5c344" } : {}),
  };
}

export function lookOf(piece: PieceState): Look {
  return lookFor(entryFor(piece.kind), piece.side, entryFor(piece.form));
}
