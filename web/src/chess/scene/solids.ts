/** Solids made by sweeping a profile around an outline, as on a lathe. */

import * as three from "three";
import type { Point } from "../geometry";

/** From the middle outward: how far out, as a multiple of the outline, and how high. */
export type Profile = readonly (readonly [number, number])[];

/** The outline has y down, and the scene has it up. A texture lies flat across the solid. */
export function solidOf(outline: readonly Point[], profile: Profile): three.BufferGeometry {
  const points = profile.flatMap(([out, z]) => outline.map(({ x, y }) => [x * out, -y * out, z]));
  const around = outline.length;
  const faces = points.slice(around).flatMap((_, inner) => {
    const next = inner - (inner % around) + ((inner + 1) % around);
    return [inner, next, next + around, inner, next + around, inner + around];
  });
  const flat = points.flatMap(([x = 0, y = 0]) => [x + 0.5, y + 0.5]);
  const solid = new three.BufferGeometry()
    .setAttribute("position", new three.Float32BufferAttribute(points.flat(), 3))
    .setAttribute("uv", new three.Float32BufferAttribute(flat, 2))
    .setIndex(faces);
  solid.computeVertexNormals();
  return solid;
}

/** A flat shadow in the outline's shape. The profile gives its darkness in place of a height. */
export function shadowOf(outline: readonly Point[], profile: Profile): three.BufferGeometry {
  const shades = profile.flatMap(([, darkness]) => outline.flatMap(() => [0, 0, 0.01, darkness]));
  return solidOf(
    outline,
    profile.map(([out]) => [out, 0]),
  ).setAttribute("color", new three.Float32BufferAttribute(shades, 4));
}

export function painted(pixels: number, paint: (context: CanvasRenderingContext2D) => void) {
  const canvas = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (context) paint(context);
  const texture = new three.CanvasTexture(canvas);
  texture.colorSpace = three.SRGBColorSpace;
  return texture;
}
