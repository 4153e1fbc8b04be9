import { expect, test } from "vitest";
import type { Guide } from "../../src/generated/ludo";
import { tokenMeant } from "../../src/ludo/landings";
import type { Sprite } from "../../src/ludo/sprites";

const GUIDE = { grid: 15 } as Guide;
const SPRITES = [
  { token: 1, x: 0, y: 0, radius: 0.35 },
  { token: 2, x: 2, y: 0, radius: 0.6 },
] as Sprite[];

test.each([
  [0.8, 0, 1],
  [0.9, 0, 2],
  [0, 3, 1],
  [0, 3.1, undefined],
])("a press at %d, %d means the token with the nearest edge within three cells", (x, y, token) => {
  expect(tokenMeant(GUIDE, SPRITES, { x, y })?.token).toBe(token);
});

const SEAT = { path: Array.from({ length: 9 }, (_, column) => [0, column]) };
const at = (token: number, progress: number, target?: number) =>
  ({
    ...{ token, progress, seat: SEAT, x: progress + 0.5, y: 0.5, radius: 0.5 },
    place: { x: progress + 0.5, y: 0.5 },
    choice:
      target === undefined ? undefined : { token, target, threats: token === 1 ? ["blue"] : [] },
  }) as unknown as Sprite;

test.each([
  ["a landing means its token, though another is nearer", [at(1, 0, 4), at(2, 3, 7)], 4.5, 1],
  ["a token that would be captured means its captor", [at(1, 0, 4), at(3, 4)], 4.5, 1],
  ["a token that can move means itself, on a landing too", [at(1, 0, 3), at(2, 3, 6)], 3.5, 2],
  ["a near miss of a token means it, and not a landing", [at(1, 0, 4), at(2, 3, 7)], 4.2, 2],
])("a press on %s", (_, sprites, x, token) => {
  expect(tokenMeant(GUIDE, sprites, { x, y: 0.5 })?.token).toBe(token);
});

test.each([
  ["number", 3.2],
  ["warning", 3.8],
])("a press on the %s beside a landing that is taken means the token that would land", (_, x) => {
  expect(tokenMeant(GUIDE, [at(1, 0, 3), at(2, 3, 6)], { x, y: 1.1 })?.token).toBe(1);
});
