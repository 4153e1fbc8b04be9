import { expect, test } from "vitest";
import { scoreOf } from "../../src/chess/study/engineScore";

test.each([
  [13, null, "+1.3"],
  [-20, null, "-2.0"],
  [0, null, "0.0"],
  [3000, 1, "+#1"],
  [-3000, 2, "-#2"],
])("%i tenths, with an end in %s, is written %s", (tenths, ends_in, written) => {
  expect(scoreOf({ tenths, ends_in })).toBe(written);
});
