/** The sculpted tokens: a base, a rim, a polished body with an icon, and two shadows. */

import * as three from "three";
import { ALL_OUTLINES, ICON_SPAN, type Look } from "../looks";
import { FACE_SPAN, faceOf } from "./faces";
import { shadowOf, solidOf } from "./solids";

// biome-ignore format: one step a pair.
const PROFILES = {
  body: [[0, 0.42], [0.4, 0.41], [0.7, 0.385], [0.79, 0.36], [0.86, 0.3], [0.9, 0.2]],
  rim: [[0, 0.2], [0.86, 0.2], [0.92, 0.21], [0.97, 0.17], [1, 0.1]],
  contact: [[0, 0.6], [0.98, 0.6], [1.05, 0.22], [1.14, 0]],
  cast: [[0, 0.4], [0.75, 0.4], [1, 0.22], [1.16, 0.07], [1.3, 0]],
} as const;

const PLANE = new three.PlaneGeometry();
const SHADE = new three.MeshBasicMaterial({
  vertexColors: true,
  transparent: true,
  depthWrite: false,
});

const SOLIDS = new Map(ALL_OUTLINES.map((outline) => [outline, solidsOf(outline)]));
const originals = new Map<string, three.Group>();

function solidsOf(outline: Look["outline"]) {
  return {
    body: solidOf(outline, PROFILES.body),
    rim: solidOf(outline, PROFILES.rim),
    contact: shadowOf(outline, PROFILES.contact),
    cast: shadowOf(outline, PROFILES.cast),
  };
}

/** A token of radius 1. Those that look alike share their materials. */
export function makeFigure(look: Look): three.Group {
  const original = originals.get(look.key) ?? buildFigure(look);
  originals.set(look.key, original);
  return original.clone();
}

/** Draw it once, and the GPU holds every shape that a piece can take. It covers no pixel. */
export function makeSamples(): three.Group {
  const solids = [...SOLIDS.values()].flatMap((each) => Object.values(each));
  const samples = new three.Group().add(...solids.map((solid) => new three.Mesh(solid, SHADE)));
  samples.position.set(4, -4, -1);
  samples.scale.setScalar(1e-6);
  return samples;
}

/** From above, height shows as a shadow that slides away and spreads. `lift` is from 0 to 1. */
export function raise({ children: [cast, contact] }: three.Group, lift: number): void {
  cast?.position.set(0.13 + 0.24 * lift, -0.24 - 0.36 * lift, 0.01);
  cast?.scale.setScalar(1 + 0.06 * lift);
  contact?.scale.setScalar(1 - 0.2 * lift);
}

function buildFigure(look: Look): three.Group {
  const solids = SOLIDS.get(look.outline);
  if (!solids) throw new RangeError(`ALL_OUTLINES lacks that of ${look.key}.`);
  const { body, rim, contact, cast } = solids;
  const polished = (color: string) =>
    new three.MeshPhongMaterial({ color, specular: "#5d6270", shininess: 46 });
  const side = new three.Color(look.body).lerp(new three.Color(look.rim), 0.3).multiplyScalar(0.3);
  const meshAt = (solid: three.BufferGeometry, material: three.Material, y: number, z: number) => {
    const mesh = new three.Mesh(solid, material);
    mesh.position.set(-y / 3, y, z);
    return mesh;
  };
  const icon = meshAt(PLANE, faceOf(look), 0.03, 0.6);
  icon.scale.setScalar(ICON_SPAN * FACE_SPAN);
  return new three.Group().add(
    new three.Mesh(cast, SHADE),
    meshAt(contact, SHADE, -0.08, 0.02),
    // Set down and to the right, it shows the token's thickness.
    meshAt(rim, new three.MeshLambertMaterial({ color: side }), -0.08, -0.06),
    meshAt(rim, polished(look.rim), 0.03, 0.1),
    meshAt(body, polished(look.body), 0.03, 0.1),
    icon,
  );
}
