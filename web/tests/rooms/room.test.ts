import { describe, expect, test, vi } from "vitest";
import { Room } from "../../src/rooms/room";
import { isOwedSeat, setOwedSeat, visits } from "../../src/rooms/visits";
import { localSettings } from "../../src/storage/localSettings";
import { settingsInRoom } from "../../src/storage/settings";
import {
  accept,
  deliver,
  FakeSocket,
  fakePresenter,
  put,
  reconnect,
  refusal,
  sent,
  settled,
  stored,
  sync,
  update,
} from "../helpers";

const ROLL = { type: "roll" };
const [ANN, BEN] = [1, 2];
const PLAYING = { room: { round: 1 } };

async function knock() {
  const presenter = fakePresenter();
  const room = new Room("ludo", "ABCDEF", presenter);
  room.enter("Ann");
  await accept(room.store);
  return { room, store: room.store, presenter };
}

async function join(fields = {}) {
  const joined = await knock();
  await deliver(joined.store, sync(5, { ...PLAYING, member: ANN, ...fields }));
  return joined;
}

test("a stranger is asked for a name, and a member joins with the same token", async () => {
  expect(new Room("ludo", "ABCDEF", fakePresenter()).entry.value).toEqual({ state: "naming" });
  expect(FakeSocket.all).toEqual([]);
  const { room } = await join();
  const [{ token }] = sent("join");
  expect(token).toMatch(/^[0-9a-f]{32}$/);
  expect(room.entry.value).toBeNull();
  await accept(new Room("ludo", "ABCDEF", fakePresenter()).store);
  expect(sent("join")).toEqual([
    { type: "join", build: "test", token, name: null, handover: null },
  ]);
});

test("a command is sent again unchanged after a reconnection, until it is confirmed", async () => {
  const { store } = await join();
  const rolled = store.send(ROLL);
  const [request] = sent("request");
  await reconnect(store);
  await deliver(store, sync(8, { ...PLAYING, member: ANN }));
  expect(sent("request")).toEqual([request]);
  await deliver(store, { type: "confirmed", id: request.id });
  expect(await rolled).toBeNull();
});

test("a command made offline is for the revision that was on screen", async () => {
  const { store } = await join();
  await reconnect(store);
  void store.send(ROLL);
  expect(sent("request")).toEqual([]);
  await deliver(store, sync(8, { ...PLAYING, member: ANN }));
  expect(sent("request")).toMatchObject([{ revision: 5 }]);
});

test("a gap skips the animation and repeats the request, and a new round only skips", async () => {
  const { store, presenter } = await join();
  void store.send(ROLL);
  await deliver(store, update(6, PLAYING), update(8, PLAYING), update(7, PLAYING));
  await deliver(store, update(9, { room: { round: 9 } }));
  expect(presenter.shown).toEqual(["reset 5", "present 6", "reset 8", "reset 9"]);
  expect(sent("request")).toMatchObject([{ revision: 5 }, { revision: 5 }]);
  expect(sent("ready")).toEqual([]);
});

test("another member's request with the same id settles nothing", async () => {
  const { store } = await join();
  void store.send(ROLL);
  const [{ id }] = sent("request");
  await deliver(store, update(6, { ...PLAYING, id, by: BEN }));
  expect(store.isBusy.value).toBe(true);
  await deliver(store, update(7, { ...PLAYING, id, by: ANN }));
  expect(store.isBusy.value).toBe(false);
});

test("the server's clock is read from the quickest message", async () => {
  const { store } = await join({ at: 1000 });
  const start = performance.now();
  await deliver(store, update(6, { ...PLAYING, at: 1200 }), update(7, { ...PLAYING, at: 1100 }));
  expect(store.localTime(1200)).toBe(start);
});

test.each([
  ["stranger", { state: "naming" }],
  ["illegal", { state: "naming", problem: "Refused as illegal." }],
  ["missing", { state: "closed", problem: "Refused as missing." }],
])("a join that is refused as %s isn't tried again", async (code, entry) => {
  const { room, store } = await knock();
  await deliver(store, refusal(code));
  await vi.advanceTimersByTimeAsync(60_000);
  expect(room.entry.value).toEqual(entry);
  expect(FakeSocket.all).toHaveLength(1);
  expect(store.isOnline.value).toBe(true);
});

test("a command waits while the database is unavailable", async () => {
  const { store } = await join();
  void store.send(ROLL);
  await deliver(store, refusal("unavailable", sent("request")[0].id));
  await vi.advanceTimersByTimeAsync(250);
  expect(FakeSocket.all).toHaveLength(2);
  expect(store.requests.commands).toHaveLength(1);
});

test.each([
  ["ludo", { stamp: 1, record: null, profile: { format: 1 } }],
  ["ludo 2", { stamp: 1, index: { open: "a" }, profile: { format: 2 } }],
])("choices in a room lie over the profile in '%s', which is only read", async (key, entry) => {
  const profile = { ...entry.profile, preferences: { sound: false }, design: "Fox" };
  await put(key, { ...entry, profile });
  const { store, presenter } = await join();
  const defaults = { preferences: { sound: true, shapes: false }, design: null };
  const settings = settingsInRoom(store, "ludo", defaults);
  await vi.waitUntil(() => settings.current.value.design === "Fox");
  await settled(store);
  presenter.present.mockClear();

  await settings.prefer({ shapes: true });
  await settled(store);
  const preferences = { sound: false, shapes: true };
  expect(settings.current.value).toMatchObject({ preferences, design: "Fox" });
  expect(JSON.parse(localSettings.get("ludo"))).toEqual({ preferences: { shapes: true } });
  expect(presenter.present).toHaveBeenCalledOnce();
  expect(await stored()).toEqual({ [key]: { ...entry, profile } });
});

/** Storage waits while the page is away, so the next test needs it back. */
function leaveAndComeBack() {
  for (const type of ["pagehide", "pageshow"]) dispatchEvent(new Event(type));
}

test("a room remembers who this browser is there and when it left, until it closes", async () => {
  const { store } = await join();
  await vi.advanceTimersByTimeAsync(1000);
  leaveAndComeBack();
  expect(visits()).toEqual([{ code: "ABCDEF", member: ANN, at: Date.now() }]);
  await deliver(store, refusal("missing"));
  leaveAndComeBack();
  expect(visits()).toEqual([]);
});

describe("in a lobby", () => {
  function lobby(red: number | null, blue: number | null, seat: string | null = null) {
    const seats = [
      { colour: "red", member: red, bot: null },
      { colour: "blue", member: blue, bot: null },
    ];
    return { seat, member: ANN, room: { round: 0, phase: "lobby", seats } };
  }

  test.each([
    [null, "red"],
    [BEN, "blue"],
  ])("with %s as Red, the maker is seated as %s, and only once", async (red, colour) => {
    setOwedSeat("ABCDEF", true);
    const { room, store } = await join(lobby(red, null));
    await deliver(store, update(6, lobby(red, null)));
    expect(sent("request")).toMatchObject([{ command: { type: "sit", colour } }]);
    expect(room.entry.value).not.toBeNull();
    const [{ id }] = sent("request");
    await deliver(store, update(7, { ...lobby(red, null, colour), id, by: ANN }));
    expect(room.entry.value).toBeNull();
    await join(lobby(red, null));
    expect(sent("request")).toEqual([]);
  });

  test.each([
    ["seated already", lobby(ANN, null, "red")],
    ["too late for a seat", lobby(BEN, 3)],
  ])("a maker who is %s just comes in", async (_, fields) => {
    setOwedSeat("ABCDEF", true);
    const { room } = await join(fields);
    expect([sent("request"), room.entry.value, isOwedSeat("ABCDEF")]).toEqual([[], null, false]);
  });
});

test("a command made offline shows as waiting until its outcome is drawn", async () => {
  const { store } = await join();
  await reconnect(store);
  void store.send(ROLL);
  expect(store.waiting.value).toEqual([ROLL]);
  await deliver(store, sync(5, { ...PLAYING, member: ANN }));
  expect(store.waiting.value).toEqual([ROLL]);
  await deliver(store, update(6, { ...PLAYING, id: sent("request")[0].id, by: ANN }));
  expect(store.waiting.value).toEqual([]);
});

test("a command shows as waiting before a silent connection is given up", async () => {
  const { store } = await join();
  void store.send(ROLL);
  await vi.advanceTimersByTimeAsync(1000);
  expect(store.waiting.value).toEqual([]);
  await vi.advanceTimersByTimeAsync(1000);
  expect([store.waiting.value, store.isOnline.value]).toEqual([[ROLL], true]);
  await deliver(store, refusal("illegal", sent("request")[0].id));
  expect(store.waiting.value).toEqual([]);
});

test("word of being turned away goes once the page is let in", async () => {
  const { store } = await knock();
  await deliver(store, refusal("busy"));
  expect(store.notice.value).not.toBeNull();
  await reconnect(store);
  await deliver(store, sync(5, { ...PLAYING, member: ANN }));
  expect(store.notice.value).toBeNull();
});
