import * as three from "three";
import { isDark } from "../geometry";

const LIGHT = "#ebe1cb";
const DARK = "#56678a";
const BEVEL = 0.05;
const GAP = 0.022;

/** The 64 tiles, with their tops at height 0. The scene's y is up, so a rank is at -y. */
export function makeTiles(): three.Group {
  const half = 0.5 - BEVEL - GAP / 2;
  const corners = [
    [-half, -half],
    [half, -half],
    [half, half],
    [-half, half],
  ] as const;
  const square = new three.Shape(corners.map(([x, y]) => new three.Vector2(x, y)));
  const geometry = new three.ExtrudeGeometry(square, {
    depth: 0,
    bevelSize: BEVEL,
    bevelThickness: BEVEL * 0.7,
    bevelSegments: 2,
  });
  const [light, dark] = [LIGHT, DARK].map((color) => new three.MeshLambertMaterial({ color }));
  const tiles = new three.Group();
  for (let y = 0; y < 8; y++) {
    for (let x = 0; x < 8; x++) {
      const tile = new three.Mesh(geometry, isDark(x, y) ? dark : light);
      tile.position.set(x + 0.5, -(y + 0.5), -BEVEL);
      tiles.add(tile);
    }
  }
  return tiles;
}
