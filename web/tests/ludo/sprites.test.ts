import { expect, test } from "vitest";
import { type Sprite, tokenNear } from "../../src/ludo/sprites";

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
  expect(tokenNear(SPRITES, { x, y })?.token).toBe(token);
});
