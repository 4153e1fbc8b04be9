/** Where the player's choices lead, and which token a press means. */

import type { Guide } from "../generated/ludo";
import { type Disc, distance, type Point } from "./geometry";
import { landingOf, type Sprite, tokenNear } from "./sprites";

/** In cells. A press this close to a token that can move is meant for it, and not for a landing. */
const NEAR_MISS = 0.3;
const LABEL_RADIUS = 0.27;
const WARNING_RADIUS = 0.34;

export interface Landing {
  /** The lowest-numbered token that goes there. */
  readonly sprite: Sprite;
  readonly ring: Disc;
  /** Holds the token's number, beside a cell that is taken. */
  readonly label: Disc | null;
  /** Set if a rival could capture the token there. */
  readonly warning: Disc | null;
}

export function landingsOf(guide: Guide, sprites: readonly Sprite[]): Landing[] {
  const inOrder = sprites.toSorted((one, other) => one.token - other.token);
  return inOrder.flatMap((sprite) => {
    const ring = landingOf(guide, sprite);
    const first = inOrder.find(({ choice }) => choice?.target === sprite.choice?.target);
    if (!ring || first !== sprite) return [];
    const isTaken = sprites.some(({ place }) => distance(place, ring) === 0);
    const label = isTaken ? { ...inward(guide, ring, -1), radius: LABEL_RADIUS } : null;
    const isRisky = Boolean(sprite.choice?.threats.length);
    const warning = isRisky ? { ...inward(guide, ring, 1), radius: WARNING_RADIUS } : null;
    return [{ sprite, ring, label, warning }];
  });
}

/** Beside a cell and toward the middle of the board, where a mark hides no other cell of the loop. */
export function inward(guide: Guide, { x, y }: Point, side: number, depth = 0.6): Point {
  const [across, down] = [guide.grid / 2 - x, guide.grid / 2 - y];
  return Math.abs(across) > Math.abs(down)
    ? { x: x + depth * Math.sign(across), y: y - 0.3 * side }
    : { x: x + 0.33 * side, y: y + depth * Math.sign(down) };
}

/** The token that a press means, whether or not it can move. Its landing stands for it too. */
export function tokenMeant(guide: Guide, sprites: readonly Sprite[], point: Point) {
  const [near, landings] = [tokenNear(sprites, point), landingsOf(guide, sprites)];
  const isOn = (disc: Disc | null, slack = 0) =>
    disc !== null && distance(disc, point) <= disc.radius + slack;
  const movable = near?.choice ? near : null;
  if (isOn(movable)) return near;
  const labelled = landings.find(({ label, warning }) => isOn(label, 0.05) || isOn(warning, 0.05));
  if (labelled) return labelled.sprite;
  if (isOn(movable, NEAR_MISS)) return near;
  return landings.find(({ ring }) => isOn(ring))?.sprite ?? near;
}
