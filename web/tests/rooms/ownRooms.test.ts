import { expect, test, vi } from "vitest";
import { OwnRooms, standingOf } from "../../src/rooms/ownRooms";
import { noteVisit } from "../../src/rooms/visits";
import { say } from "../../src/shell/text";
import { localSettings } from "../../src/storage/localSettings";

const [ANN, BEN] = [0, 1];
const SEATS = [
  { colour: "red", name: "Ann" },
  { colour: "blue", name: "Ben" },
  { colour: "green", name: null },
];
const ANNS_TURN = {
  game: "chess",
  seated: [ANN, BEN, null],
  late: [],
  games: 0,
  phase: "playing",
  turn: "red",
  wanted: [ANN],
  seconds_left: null,
  seats: SEATS,
};
const BENS_TURN = { ...ANNS_TURN, turn: "blue", wanted: [BEN] };
const BOTS_TURN = { ...ANNS_TURN, turn: "green", wanted: [] };
const LOBBY = { ...ANNS_TURN, phase: "lobby", turn: null, wanted: [] };
const OVER = { ...LOBBY, phase: "over" };

/** Ann has been in each room, in that order. A number is the status of a refusal. */
function serve(rooms: Record<string, object | number>, { onlyTokens = false } = {}) {
  for (const code of Object.keys(rooms)) {
    localSettings.set(`token.${code}`, "secret");
    vi.advanceTimersByTime(1);
    if (!onlyTokens) noteVisit(code, ANN);
  }
  const fetch = vi.fn(async (path: string) => {
    const room = rooms[path.replace("/api/rooms/", "")];
    const status = typeof room === "number" ? room : 200;
    return { ok: status === 200, status, json: async () => room };
  });
  vi.stubGlobal("fetch", fetch);
  return fetch;
}

async function watch() {
  const rooms = new OwnRooms();
  rooms.watch();
  await vi.advanceTimersByTimeAsync(0);
  return rooms;
}

async function comeBack() {
  document.dispatchEvent(new Event("visibilitychange"));
  await vi.advanceTimersByTimeAsync(0);
}

function lines({ offered }: OwnRooms) {
  return offered.value.map((room) => `${room.code} ${say(standingOf(room))}`.trim());
}

test("a browser that has been in no room asks nothing", async () => {
  const fetch = serve({});
  expect(lines(await watch())).toEqual([]);
  expect(fetch).not.toHaveBeenCalled();
});

test("those that wait for the player come first, then the latest of the unfinished", async () => {
  const rematch = { ...OVER, wanted: [ANN] };
  serve({ A: ANNS_TURN, R: rematch, B: BENS_TURN, C: BOTS_TURN, D: LOBBY, E: OVER });
  expect(lines(await watch())).toEqual([
    "A Your turn",
    "R Rematch wanted",
    "C Green’s turn",
    "B Ben’s turn",
    "D In the lobby",
    "E Finished",
  ]);
});

test.each([
  [3599, "under an hour"],
  [48 * 3600 - 1, "47 hours"],
  [3 * 86_400 - 1, "2 days"],
])("with %i seconds for a move, it never says that more is left", async (seconds_left, left) => {
  serve({ A: { ...ANNS_TURN, seconds_left } });
  expect(lines(await watch())).toEqual([`A Your turn, ${left} left`]);
});

test.each([
  [{ ...ANNS_TURN, seconds_left: 0, late: [ANN] }, "Your time has run out"],
  [{ ...BENS_TURN, late: [BEN] }, "Ben’s time has run out"],
  [{ ...BENS_TURN, game: "ludo", late: [ANN] }, "A bot is playing for you"],
  [{ ...BENS_TURN, wanted: [ANN, BEN], seconds_left: 5 }, "Your turn"],
  [{ ...OVER, games: 1 }, "A game has ended"],
])("a room that has news for the player comes first, and says what: %#", async (room, news) => {
  serve({ A: room, B: BENS_TURN });
  expect(lines(await watch())[0]).toBe(`A ${news}`);
});

test("a dismissed room stays away until the next visit", async () => {
  serve({ A: LOBBY });
  (await watch()).dismiss("A");
  expect(lines(await watch())).toEqual([]);
  noteVisit("A", ANN);
  expect(lines(await watch())).toEqual(["A In the lobby"]);
});

test("a room with only a token, or a damaged visit, never claims to be one's turn", async () => {
  serve({ A: ANNS_TURN, B: BOTS_TURN }, { onlyTokens: true });
  localSettings.set("visit.B", "{");
  expect(lines(await watch())).toEqual(["A Ann’s turn", "B Green’s turn"]);
});

test("a dead code is asked about once, a few at a time, and keeps its token", async () => {
  const dead = Object.fromEntries(Array.from({ length: 25 }, (_, index) => [`X${index}`, 404]));
  const fetch = serve(dead);
  const rooms = await watch();
  expect(fetch).toHaveBeenCalledTimes(20);
  await comeBack();
  await comeBack();
  expect(fetch).toHaveBeenCalledTimes(25);
  expect(lines(rooms)).toEqual([]);
  expect(localSettings.get("token.X0")).toBe("secret");
});

test.each([429, 503])("a room is still offered after a %i, with no stale turn", async (status) => {
  const served: Record<string, object | number> = { A: BENS_TURN };
  serve(served);
  const rooms = await watch();
  served.A = status;
  await comeBack();
  expect(lines(rooms)).toEqual(["A"]);
  served.A = ANNS_TURN;
  await comeBack();
  expect(lines(rooms)).toEqual(["A Your turn"]);
});
