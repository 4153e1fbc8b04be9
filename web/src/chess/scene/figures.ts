/** The sculpted tokens: a rim, a bevelled body, an icon on top and a soft shadow beneath. */

import * as three from "three";
import { ICON_SPAN, type Look } from "../looks";
import { firstSymbol } from "../pictures";

const ICON_PIXELS = 256;
/** Room around the icon's grid of 24, for layers that lean out of it. */
const ICON_MARGIN = 2;
const PLANE = new three.PlaneGeometry();

const geometries = new Map<
  Look["outline"],
  readonly [three.BufferGeometry, three.BufferGeometry]
>();
const originals = new Map<string, three.Group>();
let shadow: three.MeshBasicMaterial | undefined;

/** A token of radius 1. Those that look alike share their geometry and materials. */
export function makeFigure(look: Look): three.Group {
  const original = originals.get(look.key) ?? buildFigure(look);
  originals.set(look.key, original);
  return original.clone();
}

function buildFigure(look: Look): three.Group {
  const parts = geometries.get(look.outline) ?? [extrude(look, 1, 0.07), extrude(look, 0.9, 0.2)];
  geometries.set(look.outline, parts);
  shadow ??= painted(64, paintShadow);

  const shade = new three.Mesh(PLANE, shadow);
  shade.scale.setScalar(2.75);
  shade.position.set(0.08, -0.14, 0.02);
  const rim = new three.Mesh(parts[0], new three.MeshLambertMaterial({ color: look.rim }));
  rim.position.z = 0.12;
  const body = new three.Mesh(parts[1], new three.MeshLambertMaterial({ color: look.body }));
  body.position.z = 0.24;
  const face = painted(ICON_PIXELS, (context) => paintIcon(context, look));
  const icon = new three.Mesh(PLANE, face);
  icon.scale.setScalar((ICON_SPAN * (24 + 2 * ICON_MARGIN)) / 24);
  icon.position.z = 0.5;
  return new three.Group().add(shade, rim, body, icon);
}

function extrude({ outline }: Look, radius: number, bevel: number): three.BufferGeometry {
  const inner = radius - bevel;
  const shape = new three.Shape(
    outline.map(({ x, y }) => new three.Vector2(x * inner, -y * inner)),
  );
  const options = { depth: 0, bevelSize: bevel, bevelThickness: bevel * 0.8, bevelSegments: 4 };
  return new three.ExtrudeGeometry(shape, options);
}

function painted(pixels: number, paint: (context: CanvasRenderingContext2D) => void) {
  const canvas = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (context) paint(context);
  const map = new three.CanvasTexture(canvas);
  map.colorSpace = three.SRGBColorSpace;
  return new three.MeshBasicMaterial({ map, transparent: true, depthWrite: false });
}

function paintShadow(context: CanvasRenderingContext2D): void {
  const fade = context.createRadialGradient(32, 32, 17, 32, 32, 31);
  fade.addColorStop(0, "rgb(0 0 0 / 55%)");
  fade.addColorStop(1, "rgb(0 0 0 / 0%)");
  context.fillStyle = fade;
  context.fillRect(0, 0, 64, 64);
}

function paintIcon(context: CanvasRenderingContext2D, look: Look): void {
  const unit = ICON_PIXELS / (24 + 2 * ICON_MARGIN);
  context.fillStyle = look.ink;
  for (const { path, scale, x, y } of look.icon) {
    const [left, top] = [unit * (ICON_MARGIN + x), unit * (ICON_MARGIN + y)];
    context.setTransform(unit * scale, 0, 0, unit * scale, left, top);
    context.fill(new Path2D(path));
  }
  if (look.emoji !== null) {
    context.font = `${20 * unit}px system-ui, sans-serif`;
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.fillText(firstSymbol(look.emoji), ICON_PIXELS / 2, ICON_PIXELS / 2 + unit, ICON_PIXELS);
  }
}
