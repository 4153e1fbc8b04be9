/** The icons on the tokens. They share one texture, so a piece that changes needs no new one. */

import * as three from "three";
import { ICONS, type Layer } from "../icons";
import type { Look } from "../looks";
import { firstSymbol } from "../pictures";
import { painted } from "./solids";

/** Room around an icon's grid of 24, for layers that lean out of it. */
const MARGIN = 2;
/** A face's width, as a multiple of its icon's. */
export const FACE_SPAN = (24 + 2 * MARGIN) / 24;
const CELL_PIXELS = 176;
const LISTED = Object.values(ICONS);
const COLUMNS = Math.ceil(Math.sqrt(LISTED.length));

let icons: three.Texture[] | undefined;

/** A custom piece's emoji has colours of its own, and so a texture of its own. */
export function faceOf({ icon, emoji, ink }: Look): three.MeshBasicMaterial {
  const flat = { transparent: true, depthWrite: false };
  if (emoji !== null) {
    const map = painted(CELL_PIXELS, (context) => paintEmoji(context, emoji, ink));
    return new three.MeshBasicMaterial({ ...flat, map });
  }
  icons ??= iconTextures();
  const map = icons[LISTED.indexOf(icon)] ?? null;
  return new three.MeshBasicMaterial({ ...flat, map, color: ink, visible: map !== null });
}

/** Clones share their pixels on the GPU. Making one sends those again, so all are made at once. */
function iconTextures(): three.Texture[] {
  const atlas = painted(COLUMNS * CELL_PIXELS, (context) => {
    for (const [index, layers] of LISTED.entries()) paintIcon(context, layers, index);
  });
  atlas.repeat.setScalar(1 / COLUMNS);
  return LISTED.map((_, index) => {
    const map = atlas.clone();
    map.offset.set((index % COLUMNS) / COLUMNS, 1 - (1 + Math.floor(index / COLUMNS)) / COLUMNS);
    return map;
  });
}

function paintIcon(context: CanvasRenderingContext2D, layers: readonly Layer[], index: number) {
  const unit = CELL_PIXELS / (24 * FACE_SPAN);
  const [left, top] = [CELL_PIXELS * (index % COLUMNS), CELL_PIXELS * Math.floor(index / COLUMNS)];
  context.fillStyle = "#fff";
  for (const { path, scale, x, y } of layers) {
    const [across, down] = [left + unit * (MARGIN + x), top + unit * (MARGIN + y)];
    context.setTransform(unit * scale, 0, 0, unit * scale, across, down);
    context.fill(new Path2D(path));
  }
}

function paintEmoji(context: CanvasRenderingContext2D, emoji: string, ink: string): void {
  const unit = CELL_PIXELS / (24 * FACE_SPAN);
  context.fillStyle = ink;
  context.font = `${20 * unit}px system-ui, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillText(firstSymbol(emoji), CELL_PIXELS / 2, CELL_PIXELS / 2 + unit, CELL_PIXELS);
}
