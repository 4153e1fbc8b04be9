import type { Choice, Guide, Route } from "../generated/ludo";
import {
  cellAt,
  type Disc,
  distance,
  finishSpot,
  homeSpot,
  isFinished,
  isHome,
  type Point,
} from "./geometry";
import type { Scene } from "./scene";
import { spread } from "./stacks";

/** A token, where it is drawn. */
export interface Sprite extends Disc {
  readonly seat: Route;
  readonly token: number;
  readonly progress: number;
  /** The middle of its cell or spot. In a stack it is drawn aside from that. */
  readonly place: Point;
  /** Set if the player may move it. */
  readonly choice: Choice | undefined;
  /** How far above its shadow it is drawn, in a hop. */
  readonly height?: number;
}

export const RADIUS = 0.43;
/** A highlighted token's outline reaches this many times its radius. */
export const HIGHLIGHT = 1.1;
const HOME_RADIUS = 0.52;
const FINISHED_RADIUS = 0.38;
const STACKED_RADIUS = 0.35;
const CHOICE_RADIUS = 0.5;
const HOME_CHOICE_RADIUS = 0.6;
/** How far a tap may miss by. */
const REACH = 3;

/** A token that is alone stays on its cell. The stacks take the room that is left. */
export function spritesOf({ guide, view, choices }: Scene): Sprite[] {
  const all = guide.seats.flatMap((seat, index) =>
    (view.tokens[index] ?? []).map((progress, before): Sprite => {
      const token = before + 1;
      const choice = choices.find((each) => seat.colour === view.turn && each.token === token);
      const place = discAt(guide, seat, token, progress);
      const enlarged = isHome(progress) ? HOME_CHOICE_RADIUS : CHOICE_RADIUS;
      const radius = choice ? enlarged : place.radius;
      return { seat, token, progress, choice, place, ...place, radius };
    }),
  );
  const rings = all.flatMap((sprite) => landingOf(guide, sprite) ?? []);
  const placed = all.filter((sprite) => stackOf(sprite, all).length === 1);
  for (const first of all) {
    const stack = stackOf(first, all);
    if (stack.length === 1 || stack[0] !== first) continue;
    const sized = stack.map((each) => (each.choice ? each : { ...each, radius: STACKED_RADIUS }));
    const tokens = placed.map((each) => ({ ...each, radius: extentOf(each) }));
    const discs = spread(first.place, sized.map(extentOf), { grid: guide.grid, tokens, rings });
    placed.push(...sized.map((each, at) => ({ ...each, ...discs[at], radius: each.radius })));
  }
  return placed;
}

/** The tokens on this one's cell, itself among them. */
export function stackOf(sprite: Sprite, sprites: readonly Sprite[]): Sprite[] {
  return sprites.filter((other) => distance(other.place, sprite.place) === 0);
}

/** The outer edge of the ring that shows where a token would land. */
export function landingOf(guide: Guide, { seat, token, choice }: Sprite): Disc | undefined {
  if (!choice) return undefined;
  const disc = discAt(guide, seat, token, choice.target);
  return { ...disc, radius: disc.radius + 0.14 };
}

export function isSameToken(one: Sprite, other: Sprite): boolean {
  return one.seat === other.seat && one.token === other.token;
}

/** The token with the nearest edge, if one is within reach. */
export function tokenNear(sprites: readonly Sprite[], point: Point): Sprite | undefined {
  const gap = (sprite: Sprite) => distance(sprite, point) - sprite.radius;
  return sprites
    .filter((sprite) => distance(sprite, point) <= REACH)
    .sort((one, other) => gap(one) - gap(other))[0];
}

/** Where a token stands when it has its place to itself. */
function discAt(guide: Guide, seat: Route, token: number, progress: number): Disc {
  if (isHome(progress)) return { ...homeSpot(guide, seat, token), radius: HOME_RADIUS };
  if (isFinished(seat, progress)) {
    return { ...finishSpot(guide, seat, token), radius: FINISHED_RADIUS };
  }
  return { ...cellAt(seat, progress), radius: RADIUS };
}

function extentOf({ radius, choice }: Sprite): number {
  return choice ? radius * HIGHLIGHT : radius;
}
