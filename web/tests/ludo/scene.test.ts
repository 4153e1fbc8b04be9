import { expect, test } from "vitest";
import type { Preferences, PrivateView } from "../../src/generated/ludo";
import { sceneOf } from "../../src/ludo/scene";
import type { Ludo } from "../../src/ludo/types";
import type { Step } from "../../src/net/steps";
import { message } from "../../src/shell/text";

const ASKING = { headline: message("asking"), status: [message("asking")] };
const ACTING = { headline: message("acting"), status: [message("acting")] };
const PLAYERS = [
  { colour: "red", bot: null },
  { colour: "blue", bot: null },
  { colour: "green", bot: "sharp" },
];
const ROOM = { options: { speed: "fast" } };

function sceneWith(own: Partial<PrivateView>, preferences: Partial<Preferences>, rest = {}) {
  const step = {
    view: { players: PLAYERS, places: [] },
    private: { prompt: ASKING, automatic: ACTING, forced: null, hint: null, ...own },
    seat: "red",
    room: null,
    ...rest,
  };
  return sceneOf(step as unknown as Step<Ludo>, preferences as Preferences);
}

test.each([
  [{ phase: "roll" }, { auto_roll: true }, { type: "roll" }],
  [{ phase: "roll" }, { auto_move: true }, null],
  [{ phase: "wait" }, { auto_roll: true, auto_move: true }, null],
  [{ phase: "choose", forced: 2 }, { auto_move: true }, { type: "move", token: 2 }],
  [{ phase: "choose", forced: 2 }, { auto_roll: true }, null],
  [{ phase: "choose" }, { auto_move: true }, null],
] as const)("at %o, with %o, the page sends %o", (own, preferences, automatic) => {
  const prompt = automatic ? ACTING : ASKING;
  expect(sceneWith(own, preferences)).toMatchObject({ automatic, ...prompt });
});

test("a hint shows only if it is wanted", () => {
  const own = { phase: "choose", hint: 3 } as const;
  const status = [...ASKING.status, message("ludo-hint", { token: 3 })];
  expect(sceneWith(own, { hints: true })).toMatchObject({ hint: 3, status });
  expect(sceneWith(own, { hints: false })).toMatchObject({ hint: null, ...ASKING });
});

test("in local play every person is at this device, and can start a new game", () => {
  expect(sceneWith({ phase: "won" }, { speed: "relaxed" })).toMatchObject({
    ownColours: ["red", "blue"],
    preferences: { speed: "relaxed" },
    status: [...ASKING.status, message("ludo-race-again")],
  });
});

test("in a room the page has one seat or none, and the host's speed", () => {
  const inRoom = (seat: string | null) =>
    sceneWith({ phase: "won" }, { speed: "relaxed" }, { seat, room: ROOM });
  expect(inRoom("blue")).toMatchObject({
    ownColours: ["blue"],
    isWatching: false,
    preferences: { speed: "fast" },
    ...ASKING,
  });
  expect(inRoom(null)).toMatchObject({ ownColours: [], isWatching: true });
});

test("a lobby has no scene", () => {
  expect(sceneWith({}, {}, { view: null, private: null, room: ROOM })).toBeNull();
});
