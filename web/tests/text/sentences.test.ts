import { expect, test } from "vitest";
import { message } from "../../src/shell/text";
import { Catalogue } from "../../src/text/sentences";

const german = new Catalogue("de", "de-DE");
german.add(`
rook = Turm
    .acc = den Turm
    .gender = m
queen = Dame
    .acc = die Dame
    .gender = f
takes = { CAP($pieces_acc_and) } schlagen.
its = { $piece_gender ->
    [f] ihr
   *[m] sein
} Zug
figures = { $count }, { DATE($day) }
`);

test("a list gives each of its items in the form that is asked for", () => {
  const pieces = [message("rook"), message("queen"), "Fuchs"];
  expect(german.format(message("takes", { pieces }))).toBe(
    "Den Turm, die Dame und Fuchs schlagen.",
  );
});

test("a sentence agrees with a piece, and takes its default for a player's own text", () => {
  const said = [message("queen"), message("rook"), "Fuchs"].map((piece) =>
    german.format(message("its", { piece })),
  );
  expect(said).toEqual(["ihr Zug", "sein Zug", "sein Zug"]);
});

test("numbers and days are written as the region writes them, and a bad day doesn't throw", () => {
  const figures = (day: string) => german.format(message("figures", { count: 12500, day }));
  expect(figures("2027-03-01")).toBe("12.500, 1. März 2027");
  expect(figures("never")).toContain("12.500");
});
