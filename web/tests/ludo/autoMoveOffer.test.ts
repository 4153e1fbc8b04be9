import { expect, test } from "vitest";
import type { Event } from "../../src/generated/ludo";
import { AutoMoveOffer } from "../../src/ludo/autoMoveOffer";
import type { Scene } from "../../src/ludo/scene";

/** A letter is a seat's move: small if it had no choice. Says after which the offer showed. */
function offers(moves: string, auto_move = false): string {
  const offer = new AutoMoveOffer();
  const shown = [...moves].map((letter) => {
    const turn = letter.toLowerCase();
    const scene = { phase: "choose", forced: letter === turn ? 1 : null, view: { turn } };
    offer.note({ ...scene, preferences: { auto_move } } as Scene, [{ type: "moved" } as Event]);
    return offer.isShown.value ? "!" : ".";
  });
  return shown.join("");
}

test.each([
  ["rrr", "..!"],
  ["rrRrrr", ".....!"],
  ["rbrBr", "....!"],
  ["rrrrrrrrrr", "..!!!....."],
])("after the moves %s it shows as %s", (moves, shown) => {
  expect(offers(moves)).toBe(shown);
});

test("it is made once in a browser, and never to someone who has Auto-move on", () => {
  expect([offers("rrr", true), offers("rrr"), offers("rrr")]).toEqual(["...", "..!", "..."]);
});
