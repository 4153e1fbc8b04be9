import { expect, test } from "vitest";
import { aftermathOf, type Beat, timelineOf } from "../../src/chess/effects/timeline";
import type { Board, Event, PieceState, View } from "../../src/generated/chess";

const STATUS = { shield: false, stun: 0, curse: 0, charge: 0, target: 0 };

/** No piece has a kind, so no effect can depend on one. */
function piece(id: number, square: string, status = {}, rest = {}): PieceState {
  const own = { id, square, side: "white", geometry: null, status: { ...STATUS, ...status } };
  return { ...own, ...rest } as PieceState;
}

const [ROOK, FIRST, SECOND, KNIGHT] = ["d1", "d5", "e6", "f7"].map((on, id) => piece(id + 1, on));
const LANDED = piece(1, "d5");
const BOARD = { pieces: [ROOK, FIRST, SECOND, KNIGHT].map((piece) => ({ piece })) } as unknown;

const beatsOf = (...events: object[]) => timelineOf(events as Event[], BOARD as Board).beats;
const lengthOf = (beats: Beat[]) => beats.reduce((sum, beat) => sum + beat.milliseconds, 0);
const namesOf = (beats: Beat[]) => beats.flatMap(({ cues }) => cues.map(({ name }) => name));

const attacked = (cause: string) => ({ type: "attacked", piece: ROOK, cause, target: FIRST });
const destroyed = (piece: PieceState, cause: string, by = ROOK) => ({
  type: "destroyed",
  ...{ piece, cause, by },
});
const blast = (piece: PieceState) => ({ type: "splashed", piece, cause: "blast", squares: [] });
const changed = (status: object, rest = {}) => ({
  type: "changed",
  piece: piece(2, "d5", status, rest),
});
const used = (ability: string) => ({ type: "used", piece: ROOK, ability, is_announced: true });
const MOVED = { type: "moved", piece: LANDED, how: "moved" };
const CAPTURE = [attacked("capture"), destroyed(FIRST, "capture"), MOVED];

test("a chain plays the blow, then each blast before its victims, who include the next to explode", () => {
  const beats = beatsOf(
    ...CAPTURE,
    blast(FIRST),
    destroyed(LANDED, "blast", FIRST),
    destroyed(SECOND, "blast", FIRST),
    blast(SECOND),
    destroyed(KNIGHT, "blast", SECOND),
  );
  expect(beats.map((beat) => [namesOf([beat]), beat.removed.map(({ id }) => id)])).toEqual([
    [[], []],
    [["fuse"], []],
    [["blast"], [2]],
    [["shatter", "fuse"], [1]],
    [["blast"], [3]],
    [["shatter"], [4]],
  ]);
  expect(beats[0].placed).toEqual([{ piece: ROOK, shortOf: FIRST }]);
  expect(beats[2].placed).toEqual([{ piece: LANDED }]);
});

test.each([
  ["move", [MOVED]],
  ["capture", CAPTURE],
  ["move that a Medic follows", [MOVED, changed({ shield: true })]],
])("an ordinary %s lands in under 250 ms, and is heard", (_, events) => {
  const beats = beatsOf(...events);
  expect(beats[0].placed[0].piece).toBe(LANDED);
  expect(lengthOf(beats)).toBeLessThan(250);
  expect(beats[1].sound).toMatch(/move|capture/);
});

test("a chain of thirty blasts keeps them all, and leaves time for the last to fade within 2 s", () => {
  const bombers = Array.from({ length: 31 }, (_, count) => piece(count + 2, "d5"));
  const links = bombers.slice(1).map((next, at) => [blast(bombers[at]), destroyed(next, "blast")]);
  const beats = beatsOf(...CAPTURE, ...links.flat());
  expect(namesOf(beats).filter((name) => name === "blast")).toHaveLength(30);
  expect(lengthOf(beats) + 640).toBeLessThan(2000);
});

test("an attack on a spare life bounces back, and then the revenge comes before the death", () => {
  const survived = { type: "survived", piece: FIRST, lost: "life", cause: "capture", by: ROOK };
  const beats = beatsOf(attacked("capture"), survived, destroyed(ROOK, "revenge", FIRST));
  expect(namesOf(beats)).toEqual(["life-lost", "revenge", "shatter"]);
  expect(beats[1].placed).toContainEqual({ piece: ROOK });
});

test.each([
  ["shield-break", { type: "survived", piece: FIRST, lost: "shield", by: ROOK }],
  ["bite", attacked("bite")],
  ["shot", attacked("shot")],
  ["slash", { type: "splashed", piece: ROOK, cause: "something new", squares: ["d2"] }],
  ["link", destroyed(FIRST, "link")],
  ["infection", changed({}, { side: "black" })],
  ["stun", changed({ stun: 2 })],
  ["curse", changed({ curse: 1 })],
  ["shield", changed({ shield: true })],
  ["lock", changed({ target: 1 })],
  ["growth", changed({}, { geometry: {} })],
  ["morph", { type: "transformed", piece: FIRST, how: "something new" }],
  ["promotion", { type: "transformed", piece: FIRST, how: "promoted" }],
  ["arrival", { type: "spawned", piece: FIRST, how: "something new" }],
  ["purchase", { type: "spawned", piece: FIRST, how: "bought" }],
  ["sale", { type: "sold", piece: ROOK, square: "d4", points: 5 }],
  ["gravity", used("gravity-well")],
  ["cast", used("something new")],
  [undefined, changed({ charge: 1 })],
])("the effect %s is chosen by the event alone", (name, event) => {
  expect(namesOf(beatsOf(event))[0]).toBe(name);
});

test.each([
  [{ is_frozen: true }, {}, null, ["freeze"]],
  [{ is_frozen: true }, { is_frozen: true }, null, []],
  [{ is_in_check: true }, {}, null, ["check"]],
  [{ is_in_check: true }, {}, { winner: null }, ["check"]],
  [{ is_in_check: true }, {}, { winner: "black" }, ["mate"]],
])("a piece that is %o, and was %o, with the ending %o, shows %o", (now, then, ending, names) => {
  const boardOf = (facts: object) => ({ pieces: [{ piece: ROOK, ...facts }] }) as unknown as Board;
  const cues = aftermathOf(boardOf(then), { board: boardOf(now), ending } as View);
  expect(cues.map(({ name }) => name)).toEqual(names);
});
