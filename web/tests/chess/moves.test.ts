import { expect, test, vi } from "vitest";
import { linesFor } from "../../src/chess/moves";
import { rowsOf } from "../../src/chess/panels/Log";
import { weightiest } from "../../src/chess/study/judgements";

vi.mock("../../src/chess/table", () => ({}));

const line = (number: number, side = "white") => ({
  number,
  story: [`${number}`],
  notation: { side },
});
const KNOWN = [line(1), line(2, "black")];

function step(actions: number, { story = `${actions}`, isPlayed = false } = {}) {
  const events = isPlayed ? [{ type: "notated", notation: { side: "white" } }] : [];
  return {
    view: { actions, latest: actions ? { number: actions, story: [story] } : null },
    events,
  };
}

test("an action adds its line, and an undo takes lines away", () => {
  expect(linesFor(KNOWN, step(3, { isPlayed: true }))).toEqual([...KNOWN, line(3)]);
  expect(linesFor(KNOWN, step(2, { isPlayed: true }))).toEqual(KNOWN);
  expect(linesFor(KNOWN, step(1))).toEqual([line(1)]);
  expect(linesFor(KNOWN, step(0))).toEqual([]);
});

test("a game that has gone on unseen, or another way, is listed afresh", () => {
  expect(linesFor(KNOWN, step(3))).toEqual([]);
  expect(linesFor(KNOWN, step(2, { story: "another" }))).toEqual([]);
});

test("a row has a turn of each side, with its follow-ups", () => {
  const sides = ["black", "white", "white", "black", "black", "white"];
  const rows = rowsOf(sides.map((side, place) => line(place + 1, side)));
  expect(rows.map(({ white, black }) => [white.length, black.length])).toEqual([
    [0, 1],
    [2, 2],
    [1, 0],
  ]);
});

test("the key moments are the three weightiest, in the order of the game", () => {
  const all = [5, 0, 90, 20, 300, 0].map((weight, number) => ({ weight, number }));
  expect(weightiest(all).map(({ number }) => number)).toEqual([2, 3, 4]);
  expect(weightiest(all.slice(0, 2))).toHaveLength(1);
});
