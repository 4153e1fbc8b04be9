import { beforeEach, expect, test, vi } from "vitest";
import { drop, pick } from "../../src/chess/input/picking";
import { followPremoves, premove } from "../../src/chess/input/premove";
import { putDown, question, selected, tool } from "../../src/chess/input/selection";
import { isFlipped, past, shown } from "../../src/chess/state";
import { store } from "../../src/chess/table";
import { remark } from "../../src/shell/remark";

vi.mock("../../src/chess/table", async () => {
  const { signal } = await import("@preact/signals");
  const send = vi.fn(async () => null);
  return {
    store: { send, isBusy: signal(false) },
    tell: async (command) => (await send(command)) === null,
  };
});

const piece = (id, side, squares) => ({ piece: { id, side, square: squares[0] }, squares });
const PIECES = [
  piece(1, "white", ["e2"]),
  piece(2, "white", ["a2", "b2", "a1", "b1"]),
  piece(3, "black", ["d3"]),
];

function option(action, more = {}) {
  const target = action.slice(-2);
  const plain = { type: "move", piece: 1, buys: null, needs_button: false, is_plain: true };
  return { ...plain, action, target, squares: [target], ...more };
}

function show({ phase = "play", seat = "white", mayAct = true, legal = [], barred = [] } = {}) {
  const palette = { side: seat, items: [], fixed: [] };
  const view = { phase, board: { pieces: PIECES }, options: { legal, barred }, palette };
  shown.value = {
    view: { ...view, chaser: null },
    seat,
    private: { may_act: mayAct, premoves: [] },
    local: null,
  };
  putDown();
}

async function press(squares, isByTouch = false) {
  for (const square of squares.split(" ")) await pick(square, isByTouch);
}

const sent = () => store.send.mock.calls.map(([command]) => command.action ?? command);

beforeEach(() => {
  store.send.mockClear();
  past.value = null;
});

test("a piece and then one of its squares sends that action", async () => {
  show({ legal: [option("e2e3"), option("e2e4")] });
  await press("e2 e4");
  expect(sent()).toEqual(["e2e4"]);
});

test("a second pick of a piece puts it down, and a pick of a friend takes that up", async () => {
  show();
  await press("e2 e2");
  expect(selected.value).toBe(null);
  await press("e2 b1");
  expect([selected.value, sent()]).toEqual([2, []]);
});

test("only the seat's own pieces can be taken up, on its turn and in the present", async () => {
  show({ seat: "black" });
  await press("e2");
  expect([selected.value, isFlipped.value]).toEqual([null, true]);
  await press("d3");
  expect(selected.value).toBe(3);
  show({ mayAct: false });
  await press("e2");
  expect(selected.value).toBe(null);
  show();
  past.value = { board: { pieces: PIECES } };
  await press("e2");
  expect(selected.value).toBe(null);
});

test("a square with two actions asks which is meant", async () => {
  const both = [option("e2d3"), option("e2*d3", { type: "ability" })];
  show({ legal: both });
  await press("e2 d3");
  expect([question.value.options, sent()]).toEqual([both, []]);
});

test("a finger must tap twice for an action with side effects, and a mouse needn't", async () => {
  show({ legal: [option("e2d3", { is_plain: false })] });
  await press("e2 d3", true);
  expect(sent()).toEqual([]);
  await press("d3", true);
  expect(sent()).toEqual(["e2d3"]);
  putDown();
  await press("e2 d3");
  expect(sent()).toEqual(["e2d3", "e2d3"]);
});

test("an ability that has a button is offered only once that is pressed", async () => {
  show({ legal: [option("e2e3"), option("e2*e3", { type: "ability", needs_button: true })] });
  await press("e2 e3");
  tool.value = { type: "ability" };
  await press("e3");
  expect(sent()).toEqual(["e2e3", "e2*e3"]);
});

test("an illegal move is sent all the same, and its refusal is shown", async () => {
  show();
  store.send.mockResolvedValueOnce({ code: "illegal", message: "Why not" });
  await press("e2 h5");
  expect([sent(), remark.value.text]).toEqual([["e2h5"], "Why not"]);
});

test("a large piece's step is named by where its top-left square would go", async () => {
  show();
  await press("a1 c1");
  expect(sent()).toEqual(["a2b2"]);
});

test("a warning becomes a question about that action", async () => {
  show({ legal: [option("e2d3")] });
  store.send.mockResolvedValueOnce({ code: "unconfirmed", message: "Rash" });
  await press("e2 d3");
  expect(question.value).toMatchObject({ square: "d3", warning: "Rash" });
});

test("in a draft, a pick places or erases and a drop relocates", async () => {
  show({ phase: "setup" });
  tool.value = { type: "palette", kind: "pawn" };
  await press("h2");
  tool.value = { type: "erase" };
  await press("e2");
  putDown();
  await press("e2");
  await drop("f2", "f2", false);
  expect(sent()).toEqual([
    { type: "place", kind: "pawn", square: "h2" },
    { type: "erase", square: "e2" },
    { type: "relocate", origin: "e2", target: "f2" },
  ]);
});

test.each([
  ["that is legal is sent unconfirmed", [option("e2d3")], false, ["e2d3"]],
  ["that is illegal is dropped", [option("e2e3")], false, []],
  ["that needs a choice is dropped", [option("e2d3"), option("e2*d3")], false, []],
  [
    "with side effects is sent if it was made by mouse",
    [option("e2d3", { is_plain: false })],
    false,
    ["e2d3"],
  ],
  [
    "with side effects is dropped if it was made by touch",
    [option("e2d3", { is_plain: false })],
    true,
    [],
  ],
])("a premove %s", async (_, legal, isByTouch, actions) => {
  const waitAt = (view, own) => {
    shown.value = { ...shown.value, view: { ...shown.value.view, ...view }, private: own };
  };
  show({ legal });
  followPremoves();
  waitAt({ actions: 1 }, { may_act: false, premoves: [{ piece: 1, squares: ["d3"] }] });
  await press("e2 d3", isByTouch);
  expect([premove.value?.to, sent()]).toEqual(["d3", []]);
  waitAt({ actions: 2 }, { may_act: true, premoves: [] });
  expect([premove.value, question.value, sent()]).toEqual([null, null, actions]);
  expect(store.send.mock.calls.filter(([command]) => command.is_confirmed)).toEqual([]);
});
