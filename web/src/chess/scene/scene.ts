/** Draws the stage's tokens with three.js, and draws nothing while nothing changes. */

import { effect } from "@preact/signals";
import * as three from "three";
import { oncePerFrame, watchPixels } from "../../shell/canvas";
import { easeInOut, isAnimated, mix } from "../../shell/motion";
import { turned } from "../geometry";
import { selected } from "../input/selection";
import { GLIDE_MS } from "../pace";
import { glideTime, isAnimating, tokens } from "../stage";
import { makeFigure, makeSamples, raise } from "./figures";
import { makeTiles } from "./tiles";

/** How much larger a token looks when it is right off the board. */
const SWELL = 0.14;
const SELECTED_LIFT = 0.6;
/** A piece that is destroyed goes at once, as its pieces fly. */
const VANISH_MS = 70;

interface Pose {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  /** From 0 on the board to 1 in the hand. */
  readonly lift: number;
}

const POSE = ["x", "y", "radius", "lift"] as const;

/** A figure on its way from one pose to another. One with no radius to reach is leaving. */
interface Mover {
  readonly figure: three.Group;
  from: Pose;
  to: Pose;
  since: number;
  milliseconds: number;
  isHeld: boolean;
}

/**
 * Reports through `onDrawn` whether the canvas holds the board: it doesn't without WebGL,
 * nor between losing the context and getting it back. Returns a function that stops it.
 */
export function drawOn(canvas: HTMLCanvasElement, onDrawn: (isDrawn: boolean) => void): () => void {
  // Dense screens are smooth without antialiasing, and have the most pixels to fill.
  const context = canvas.getContext("webgl2", { antialias: devicePixelRatio < 2 });
  if (context === null) return () => {};
  const renderer = new three.WebGLRenderer({ canvas, context });
  renderer.setClearAlpha(0);
  const camera = new three.OrthographicCamera(0, 8, 0, -8, 0, 20);
  camera.position.z = 10;
  const sun = new three.DirectionalLight("#fff8ec", 2.75);
  sun.position.set(-0.62, 0.78, 1);
  const scene = new three.Scene().add(new three.AmbientLight("#f2f6ff", 1.25), sun, makeTiles());
  const samples = makeSamples();
  scene.add(samples);
  const movers = new Map<string, Mover>();

  const redraw = oncePerFrame(() => {
    const now = performance.now();
    for (const [key, mover] of movers) {
      if (advance(mover, now)) redraw();
      else if (mover.to.radius === 0 && movers.delete(key)) scene.remove(mover.figure);
    }
    if (context.isContextLost()) return;
    renderer.render(scene, camera);
    samples.visible = false;
    onDrawn(true);
  });

  let isFirst = true;
  const stopFollowing = effect(() => {
    const now = performance.now();
    const staying = new Set<Mover>();
    let hasChanged = isFirst;
    for (const { piece, look, at, isHeld = false } of tokens.value) {
      const key = `${piece.id} ${look.key}`;
      const isSelected = piece.id === selected.value && !isAnimating.value;
      const lift = isHeld ? 1 : SELECTED_LIFT * Number(isSelected);
      const pose = { ...turned(at), radius: look.radius, lift };
      let mover = movers.get(key);
      if (!mover) {
        const start = isFirst ? pose : { ...pose, radius: 0 };
        const rest = { from: start, to: start, since: -Infinity, milliseconds: GLIDE_MS };
        mover = { figure: makeFigure(look), ...rest, isHeld };
        movers.set(key, mover);
        scene.add(mover.figure);
      }
      mover.isHeld = isHeld;
      hasChanged = sendTo(mover, pose, now) || hasChanged;
      staying.add(mover);
    }
    for (const mover of movers.values()) {
      if (!staying.has(mover))
        hasChanged = sendTo(mover, { ...mover.to, radius: 0 }, now) || hasChanged;
    }
    isFirst = false;
    if (hasChanged) redraw();
  });

  const stopSizing = watchPixels(canvas, (pixels) => {
    if (pixels === canvas.height && pixels === canvas.width) return;
    renderer.setSize(pixels, pixels, false);
    redraw();
  });
  canvas.addEventListener("webglcontextlost", () => onDrawn(false));
  canvas.addEventListener("webglcontextrestored", () => {
    samples.visible = true;
    redraw();
  });

  return () => {
    stopFollowing();
    stopSizing();
    renderer.dispose();
  };
}

/** Returns whether that is a new destination. */
function sendTo(mover: Mover, to: Pose, now: number): boolean {
  if (POSE.every((part) => to[part] === mover.to[part])) return false;
  mover.from = poseOf(mover, now);
  mover.to = to;
  mover.since = mover.isHeld || !isAnimated() ? -Infinity : now;
  mover.milliseconds = to.radius === 0 ? VANISH_MS : glideTime.peek();
  return true;
}

function shareOf(mover: Mover, now: number): number {
  return Math.min(1, (now - mover.since) / mover.milliseconds);
}

function poseOf(mover: Mover, now: number): Pose {
  const { from, to } = mover;
  const share = easeInOut(shareOf(mover, now));
  const radius = mix(from.radius, to.radius, share);
  // A token that travels is carried in an arc.
  const arc = from.x === to.x && from.y === to.y ? 0 : 0.7 * Math.sin(Math.PI * share);
  const lift = Math.max(mix(from.lift, to.lift, share), arc);
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share), radius, lift };
}

/** Puts the figure where it should be by now. Returns whether it has further to go. */
function advance(mover: Mover, now: number): boolean {
  const { x, y, radius, lift } = poseOf(mover, now);
  const isMoving = shareOf(mover, now) < 1;
  // From above, height shows only as what covers what: a captor stays over its fading victim.
  const isArriving = mover.to.radius > 0 && now - mover.since < 3 * GLIDE_MS;
  const height = mover.isHeld ? 2 : isArriving || lift > 0 ? 1 : 0;
  mover.figure.position.set(x, -y, height);
  mover.figure.scale.setScalar(Math.max(radius * (1 + SWELL * lift), 0.001));
  raise(mover.figure, lift);
  return isMoving;
}
