import { expect, test } from "vitest";
import { message, say } from "../../src/shell/text";
import { catalogue } from "../../src/text/loading";

const SOURCE = `
test-rook = Rook
    .a = a Rook
test-takes = { $player } takes { $piece_a }.
test-lists = { $names_count }: { $names }; { $names_and }; { $names_or }
test-moves = { $count ->
        [one] One move.
       *[other] { $count } moves.
    }
`;
catalogue.value.add(SOURCE);

test("a player's text stays as it is, alone or as a value", () => {
  const player = "{ $piece } <b>";
  expect(say("test-rook")).toBe("test-rook");
  expect(say(message("test-takes", { player, piece: message("test-rook") }))).toBe(
    `${player} takes a Rook.`,
  );
});

test("a list has its count and three forms", () => {
  expect(say(message("test-lists", { names: ["Ann", "Ben", message("test-rook")] }))).toBe(
    "3: Ann, Ben, Rook; Ann, Ben and Rook; Ann, Ben or Rook",
  );
});

test("numbers choose their plural, and sentences are joined with spaces", () => {
  const sentences = [1, 1200].map((count) => message("test-moves", { count }));
  expect(say(sentences)).toBe("One move. 1,200 moves.");
});

test("an unknown key or a missing value, as a file may hold, doesn't throw", () => {
  expect(say(message("test-unknown"))).toBe("test-unknown");
  expect(say(message("test-takes", { player: "Ann" }))).toContain("Ann takes");
});
