import * as three from "three";
import { scatter } from "../../shell/effects/strokes";
import { isDark } from "../geometry";
import { painted, solidOf } from "./solids";

const LIGHT = "#f1e7d1";
const DARK = "#5a6c91";
const HALF = 0.488;
const CORNER = 0.05;
const GRAIN_PIXELS = 128;

/** A square with round corners, clockwise. */
const OUTLINE = [0, 1, 2, 3].flatMap((quarter) =>
  [0, 0.02, 0.5, 0.98, 1].map((share) => {
    const [angle, corner] = [((quarter + share) * Math.PI) / 2, ((quarter + 0.5) * Math.PI) / 2];
    const reach = Math.SQRT2 * (HALF - CORNER);
    return {
      x: reach * Math.sin(corner) + CORNER * Math.sin(angle),
      y: -reach * Math.cos(corner) - CORNER * Math.cos(angle),
    };
  }),
);

// biome-ignore format: one step a pair.
const PROFILE = [[0, 0], [0.86, 0], [0.88, 0], [0.94, -0.014], [0.985, -0.04], [1, -0.07]] as const;

/** The 64 tiles, with their tops at height 0. The scene's y is up, so a rank is at -y. */
export function makeTiles(): three.Group {
  const [geometry, map] = [solidOf(OUTLINE, PROFILE), painted(GRAIN_PIXELS, paintGrain)];
  const tiles = new three.Group();
  for (let y = 0; y < 8; y++) {
    for (let x = 0; x < 8; x++) {
      // The light falls off from the upper left, and no two tiles are quite alike.
      const light = 1.06 - 0.022 * Math.hypot(x - 2, y - 2) - 0.04 * scatter(x, y);
      const color = new three.Color(isDark(x, y) ? DARK : LIGHT).multiplyScalar(light);
      const tile = new three.Mesh(geometry, new three.MeshLambertMaterial({ color, map }));
      tile.position.set(x + 0.5, -(y + 0.5), 0);
      tile.rotation.z = (Math.PI / 2) * (((x + y) % 2) + 2 * Math.round(scatter(y, x)));
      tiles.add(tile);
    }
  }
  return tiles;
}

function paintGrain(context: CanvasRenderingContext2D): void {
  context.fillStyle = "#fff";
  context.fillRect(0, 0, GRAIN_PIXELS, GRAIN_PIXELS);
  for (let streak = 0; streak < 70; streak++) {
    const at = (stream: number) => GRAIN_PIXELS * scatter(streak, stream);
    context.fillStyle = `rgb(70 50 20 / ${0.035 * scatter(streak, 3)})`;
    context.beginPath();
    context.ellipse(at(0), at(1), 30 + at(2) / 2, 0.6 + at(4) / 70, 0.03, 0, 2 * Math.PI);
    context.fill();
  }
}
