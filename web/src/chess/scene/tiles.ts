import { ExtrudeGeometry, Group, Mesh, MeshLambertMaterial, Shape, Vector2 } from "three";
import { isDark } from "../geometry";

const LIGHT = "#ebe1cb";
const DARK = "#56678a";
const BEVEL = 0.05;
const GAP = 0.022;

/** The 64 tiles, with their tops at height 0. The scene's y is up, so a rank is at -y. */
export function makeTiles(): Group {
  const half = 0.5 - BEVEL - GAP / 2;
  const corners = [
    [-half, -half],
    [half, -half],
    [half, half],
    [-half, half],
  ] as const;
  const geometry = new ExtrudeGeometry(new Shape(corners.map(([x, y]) => new Vector2(x, y))), {
    depth: 0,
    bevelSize: BEVEL,
    bevelThickness: BEVEL * 0.7,
    bevelSegments: 2,
  });
  const [light, dark] = [LIGHT, DARK].map((color) => new MeshLambertMaterial({ color }));
  const tiles = new Group();
  for (let y = 0; y < 8; y++) {
    for (let x = 0; x < 8; x++) {
      const tile = new Mesh(geometry, isDark(x, y) ? dark : light);
      tile.position.set(x + 0.5, -(y + 0.5), -BEVEL);
      tiles.add(tile);
    }
  }
  return tiles;
}
