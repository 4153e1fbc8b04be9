/** Plays a step's timeline on the stage. */

import { batch } from "@preact/signals";
import type { Board, Event, PieceState, View } from "../../generated/chess";
import { onFirstPress } from "../../shell/lazy";
import { isAnimated, mix, pause } from "../../shell/motion";
import { playSound } from "../../shell/sound/speaker";
import { centreOf, type Point, turned } from "../geometry";
import { lookOf } from "../looks";
import { GLIDE_MS } from "../pace";
import { effectLayer, glideTime, placeOf, put, remove } from "../stage";
import { entryFor } from "../state";
import { aftermathOf, type Beat, type Cue, type Placement, timelineOf } from "./timeline";

const drawings = onFirstPress(() => import("./drawings"));

/** In squares, between the middles of an attacker and what it stops short of. */
const STANDOFF = 0.62;
/** However long the chain, an effect keeps this share of its time, or it couldn't be read. */
const LEAST_TEMPO = 0.55;
const SHAKE = ["0 0", "-0.5% 0.4%", "0.45% -0.3%", "-0.25% -0.2%", "0.1% 0.1%", "0 0"];

export async function playEvents(events: readonly Event[], before: Board, stop: AbortSignal) {
  const { beats, tempo } = timelineOf(events, before);
  if (document.hidden) {
    // Nobody is looking, so one sound says that something has happened.
    const sound = beats.findLast((beat) => beat.sound)?.sound;
    if (sound) playSound(sound);
    return;
  }
  glideTime.value = GLIDE_MS * tempo;
  let due = performance.now();
  for (const beat of beats) {
    if (stop.aborted) break;
    playBeat(beat, Math.max(LEAST_TEMPO, tempo));
    // Under reduced motion nothing glides, so only an effect needs time to be seen.
    if (!isAnimated() && beat.cues.length === 0) continue;
    // By the clock, so that slow frames don't add up over a chain.
    due += beat.milliseconds;
    if (due > performance.now()) await pause(due - performance.now(), stop);
  }
  glideTime.value = GLIDE_MS;
}

export function playAftermath(before: Board, next: View): void {
  const cues = aftermathOf(before, next);
  for (const cue of cues) playCue(cue, 1);
  if (cues.some(({ name }) => name === "freeze")) playSound("shimmer");
  if (cues.some(({ name }) => name === "check")) playSound("check");
}

function playBeat({ placed, removed, cues, sound }: Beat, tempo: number): void {
  batch(() => {
    for (const placement of placed) put(placement.piece, pointOf(placement));
    for (const piece of removed) remove(piece);
  });
  for (const cue of cues) playCue(cue, tempo);
  if (sound) playSound(sound);
  if (sound === "blast" && isAnimated()) {
    effectLayer.canvas?.parentElement?.animate({ translate: SHAKE }, 240);
  }
}

function pointOf({ piece, on, shortOf }: Placement): Point {
  const own = placeOf(piece);
  if (!shortOf) return on ? centreOf(on) : own;
  const target = placeOf(shortOf);
  const gap = (STANDOFF * (sizeOf(piece) + sizeOf(shortOf))) / 2;
  const share = Math.min(1, gap / Math.hypot(target.x - own.x, target.y - own.y));
  return { x: mix(target.x, own.x, share), y: mix(target.y, own.y, share) };
}

function sizeOf(piece: PieceState): number {
  return entryFor(piece.kind).size;
}

function playCue({ name, on, from, squares = [], points = 0 }: Cue, tempo: number): void {
  const piece = typeof on === "string" ? null : on;
  const at = turned(typeof on === "string" ? centreOf(on) : placeOf(on));
  const look = piece && lookOf(piece);
  const setting = {
    at,
    from: from ? turned(placeOf(from)) : at,
    size: piece ? sizeOf(piece) : 1,
    colours: look ? [look.body, look.body, look.rim] : [],
    squares: squares.map((square) => turned(centreOf(square))),
    points,
  };
  drawings.use(({ DRAWINGS }) => {
    const { draw, ...timing } = DRAWINGS[name];
    effectLayer.play({ ...timing, draw: (context, share) => draw(context, share, setting) }, tempo);
  });
}
