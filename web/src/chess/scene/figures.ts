/** The sculpted tokens: a rim, a bevelled body, an icon on top and a soft shadow beneath. */

import {
  type BufferGeometry,
  CanvasTexture,
  ExtrudeGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  PlaneGeometry,
  Shape,
  SRGBColorSpace,
  Vector2,
} from "three";
import { ICON_SPAN, type Look } from "../looks";
import { firstSymbol } from "../pictures";

const ICON_PIXELS = 256;
/** Room around the icon's grid of 24, for layers that lean out of it. */
const ICON_MARGIN = 2;
const PLANE = new PlaneGeometry();

const geometries = new Map<Look["outline"], readonly [BufferGeometry, BufferGeometry]>();
const originals = new Map<string, Group>();
let shadow: MeshBasicMaterial | undefined;

/** A token of radius 1. Those that look alike share their geometry and materials. */
export function makeFigure(look: Look): Group {
  const original = originals.get(look.key) ?? buildFigure(look);
  originals.set(look.key, original);
  return original.clone();
}

function buildFigure(look: Look): Group {
  const parts = geometries.get(look.outline) ?? [extrude(look, 1, 0.07), extrude(look, 0.9, 0.2)];
  geometries.set(look.outline, parts);
  shadow ??= painted(64, paintShadow);

  const shade = new Mesh(PLANE, shadow);
  shade.scale.setScalar(2.75);
  shade.position.set(0.08, -0.14, 0.02);
  const rim = new Mesh(parts[0], new MeshLambertMaterial({ color: look.rim }));
  rim.position.z = 0.12;
  const body = new Mesh(parts[1], new MeshLambertMaterial({ color: look.body }));
  body.position.z = 0.24;
  const icon = new Mesh(
    PLANE,
    painted(ICON_PIXELS, (context) => paintIcon(context, look)),
  );
  icon.scale.setScalar((ICON_SPAN * (24 + 2 * ICON_MARGIN)) / 24);
  icon.position.z = 0.5;
  return new Group().add(shade, rim, body, icon);
}

function extrude({ outline }: Look, radius: number, bevel: number): BufferGeometry {
  const inner = radius - bevel;
  const shape = new Shape(outline.map(({ x, y }) => new Vector2(x * inner, -y * inner)));
  const options = { depth: 0, bevelSize: bevel, bevelThickness: bevel * 0.8, bevelSegments: 4 };
  return new ExtrudeGeometry(shape, options);
}

function painted(pixels: number, paint: (context: CanvasRenderingContext2D) => void) {
  const canvas = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (context) paint(context);
  const map = new CanvasTexture(canvas);
  map.colorSpace = SRGBColorSpace;
  return new MeshBasicMaterial({ map, transparent: true, depthWrite: false });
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
