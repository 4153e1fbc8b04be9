/** Draws the stage's tokens with three.js, and draws nothing while nothing changes. */

import { effect } from "@preact/signals";
import {
  AmbientLight,
  DirectionalLight,
  type Group,
  OrthographicCamera,
  Scene,
  WebGLRenderer,
} from "three";
import { oncePerFrame, watchPixels } from "../../shell/canvas";
import { easeInOut, isAnimated, mix } from "../../shell/motion";
import { turned } from "../geometry";
import { GLIDE_MS, tokens } from "../stage";
import { makeFigure } from "./figures";
import { makeTiles } from "./tiles";

const HELD_SWELL = 1.14;

interface Pose {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

/** A figure on its way from one pose to another. One with no radius to reach is leaving. */
interface Actor {
  readonly figure: Group;
  from: Pose;
  to: Pose;
  since: number;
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
  const renderer = new WebGLRenderer({ canvas, context });
  renderer.setClearAlpha(0);
  const camera = new OrthographicCamera(0, 8, 0, -8, 0, 20);
  camera.position.z = 10;
  const sun = new DirectionalLight("#fff8ec", 2.75);
  sun.position.set(-0.62, 0.78, 1);
  const scene = new Scene().add(new AmbientLight("#f2f6ff", 1.25), sun, makeTiles());
  const actors = new Map<string, Actor>();

  const redraw = oncePerFrame(() => {
    const now = performance.now();
    for (const [key, actor] of actors) {
      if (perform(actor, now)) redraw();
      else if (actor.to.radius === 0 && actors.delete(key)) scene.remove(actor.figure);
    }
    if (context.isContextLost()) return;
    renderer.render(scene, camera);
    onDrawn(true);
  });

  let isFirst = true;
  const stopActing = effect(() => {
    const now = performance.now();
    const staying = new Set<Actor>();
    let hasChanged = isFirst;
    for (const { piece, look, at, isHeld = false } of tokens.value) {
      const key = `${piece.id} ${look.key}`;
      const pose = { ...turned(at), radius: look.radius * (isHeld ? HELD_SWELL : 1) };
      let actor = actors.get(key);
      if (!actor) {
        const start = isFirst ? pose : { ...pose, radius: 0 };
        actor = { figure: makeFigure(look), from: start, to: start, since: -Infinity, isHeld };
        actors.set(key, actor);
        scene.add(actor.figure);
      }
      actor.isHeld = isHeld;
      hasChanged = send(actor, pose, now) || hasChanged;
      staying.add(actor);
    }
    for (const actor of actors.values()) {
      if (!staying.has(actor))
        hasChanged = send(actor, { ...actor.to, radius: 0 }, now) || hasChanged;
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
  canvas.addEventListener("webglcontextrestored", redraw);

  return () => {
    stopActing();
    stopSizing();
    renderer.dispose();
  };
}

/** Returns whether that is a new destination. */
function send(actor: Actor, to: Pose, now: number): boolean {
  if (to.x === actor.to.x && to.y === actor.to.y && to.radius === actor.to.radius) return false;
  actor.from = poseOf(actor, now);
  actor.to = to;
  actor.since = actor.isHeld || !isAnimated() ? -Infinity : now;
  return true;
}

function shareOf(actor: Actor, now: number): number {
  return Math.min(1, (now - actor.since) / GLIDE_MS);
}

function poseOf(actor: Actor, now: number): Pose {
  const { from, to } = actor;
  const share = easeInOut(shareOf(actor, now));
  const radius = mix(from.radius, to.radius, share);
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share), radius };
}

/** Puts the figure where it should be by now. Returns whether it has further to go. */
function perform(actor: Actor, now: number): boolean {
  const { x, y, radius } = poseOf(actor, now);
  const isMoving = shareOf(actor, now) < 1;
  // From above, height shows only as what covers what: a captor stays over its fading victim.
  const isArriving = actor.to.radius > 0 && now - actor.since < 3 * GLIDE_MS;
  const height = actor.isHeld ? 2 : isArriving ? 1 : 0;
  actor.figure.position.set(x, -y, height);
  actor.figure.scale.setScalar(Math.max(radius, 0.001));
  return isMoving;
}
