import type { Scene } from "./scene";
import type { Colour } from "./types";

interface Shades {
  readonly pale: string;
  readonly soft: string;
  readonly main: string;
  /** Dark enough for white to be read against it. */
  readonly deep: string;
}

export const SHADES: Record<Colour, Shades> = {
  red: { pale: "#fde1e6", soft: "#f9b4c3", main: "#ec4a70", deep: "#a11c40" },
  blue: { pale: "#dcebfd", soft: "#abcdf8", main: "#3b86ea", deep: "#174b99" },
  yellow: { pale: "#fdf0c4", soft: "#fadb84", main: "#f0ad14", deep: "#7a4f00" },
  green: { pale: "#d5f3e9", soft: "#9be0cd", main: "#17ab8f", deep: "#086150" },
};

/** The corners of each shape that can stand in for a circle of radius 1. */
// biome-ignore format: one shape a line.
export const CORNERS = {
  circle: [],
  square: [[-0.88, -0.88], [0.88, -0.88], [0.88, 0.88], [-0.88, 0.88]],
  triangle: [[0, -1.3], [1.25, 0.85], [-1.25, 0.85]],
  diamond: [[0, -1.22], [1.22, 0], [0, 1.22], [-1.22, 0]],
} satisfies Record<string, [number, number][]>;

export type Form = keyof typeof CORNERS;

const FORMS: Record<Colour, Form> = {
  red: "circle",
  blue: "square",
  yellow: "triangle",
  green: "diamond",
};

export function formOf({ preferences }: Scene, colour: Colour): Form {
  return preferences.shapes ? FORMS[colour] : "circle";
}

export const GOLD = "#f5c344";
export const CREAM = "#faf4e6";
export const GRID_LINE = "#efe6d1";
export const BEIGE = "#d9cbaa";
export const WHITE = "#ffffff";
export const NAVY = "#16213f";
