import type { Choice, Guide, Seat } from "../generated/ludo";
import { cellAt, distance, finishSpot, homeSpot, isFinished, isHome, type Point } from "./geometry";
import type { Scene } from "./types";

export interface Disc extends Point {
  readonly radius: number;
}

/** A token, where it is drawn. */
export interface Sprite extends Disc {
  readonly seat: Seat;
  readonly token: number;
  readonly progress: number;
  /** Set if the player may move it. */
  readonly choice: Choice | undefined;
}

export const RADIUS = 0.43;
const HOME_RADIUS = 0.52;
const FINISHED_RADIUS = 0.27;
const CHOICE_RADIUS = 0.5;
const HOME_CHOICE_RADIUS = 0.6;
/** Between two tokens that may be chosen, so that a finger can tell them apart. */
const CHOICE_GAP = 0.95;
/** How far a tap may miss by. */
const REACH = 3;

export function spritesOf({ guide, view }: Scene): Sprite[] {
  const sprites = guide.seats.flatMap((seat, index) =>
    (view.tokens[index] ?? []).map((progress, place) => {
      const token = place + 1;
      const choices = seat.colour === view.turn ? view.choices : [];
      const choice = choices.find((each) => each.token === token);
      return { seat, token, progress, choice, ...discAt(guide, seat, token, progress) };
    }),
  );
  const stacked = sprites.map((sprite) => ({ ...sprite, ...inStack(guide, sprite, sprites) }));
  const choices = stacked.filter((sprite) => sprite.choice).map(enlarged);
  return [...stacked.filter((sprite) => !sprite.choice), ...fannedOut(guide, choices)];
}

/** Where a token stands when it has its place to itself. */
export function discAt(guide: Guide, seat: Seat, token: number, progress: number): Disc {
  if (isHome(progress)) return { ...homeSpot(guide, seat, token), radius: HOME_RADIUS };
  if (isFinished(seat, progress)) {
    return { ...finishSpot(guide, seat, token), radius: FINISHED_RADIUS };
  }
  return { ...cellAt(seat, progress), radius: RADIUS };
}

export function isSameToken(one: Sprite, other: Sprite): boolean {
  return one.seat === other.seat && one.token === other.token;
}

export function nearestChoice(sprites: readonly Sprite[], point: Point): Sprite | undefined {
  return sprites
    .filter((sprite) => sprite.choice && distance(sprite, point) <= REACH)
    .sort((one, other) => distance(one, point) - distance(other, point))[0];
}

/** Tokens that share a cell shrink and stand side by side, with every number showing. */
function inStack(guide: Guide, sprite: Sprite, sprites: readonly Sprite[]): Disc {
  const stack = sprites.filter((other) => distance(other, sprite) === 0);
  if (stack.length === 1) return sprite;
  const radius = Math.max(0.27, RADIUS - 0.04 * stack.length);
  const step = 1.4 * radius;
  const half = (step * (stack.length - 1)) / 2;
  const left = withinBoard(guide, sprite.x, half + radius) - half;
  return { x: left + step * stack.indexOf(sprite), y: sprite.y, radius };
}

function enlarged(sprite: Sprite): Sprite {
  return { ...sprite, radius: isHome(sprite.progress) ? HOME_CHOICE_RADIUS : CHOICE_RADIUS };
}

/** Nudges neighbours in a row apart, again and again, until none hides another. */
function fannedOut(guide: Guide, sprites: readonly Sprite[]): Sprite[] {
  const fan = sprites.map((sprite) => ({ ...sprite })).sort((a, b) => a.y - b.y || a.x - b.x);
  for (let round = 0; round < 40; round++) {
    for (const [index, right] of fan.entries()) {
      const left = fan[index - 1];
      if (left?.y !== right.y) continue;
      const nudge = Math.max(0, CHOICE_GAP - (right.x - left.x)) / 2;
      left.x = withinBoard(guide, left.x - nudge, left.radius);
      right.x = withinBoard(guide, right.x + nudge, right.radius);
    }
  }
  return fan;
}

function withinBoard(guide: Guide, x: number, halfWidth: number): number {
  return Math.min(Math.max(x, halfWidth), guide.grid - halfWidth);
}
