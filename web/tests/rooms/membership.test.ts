import { afterEach, describe, expect, test, vi } from "vitest";
import { Room } from "../../src/rooms/room";
import { handoverIn, handoverLink } from "../../src/rooms/secrets";
import { visits } from "../../src/rooms/visits";
import {
  accept,
  deliver,
  FakeSocket,
  fakePresenter,
  reconnect,
  refusal,
  sent,
  sync,
  update,
} from "../helpers";

const SECRET = "0123456789abcdef".repeat(2);
const JOINED = { member: 1, room: { round: 1, people: [] } };

afterEach(() => history.replaceState(null, "", "/"));

const openRoom = () => new Room("ludo", "ABCDEF", fakePresenter());

function follow(secret = SECRET) {
  history.replaceState(null, "", handoverLink("/r/ABCDEF", secret));
  dispatchEvent(new Event("hashchange"));
}

async function join(fields = {}) {
  const room = openRoom();
  room.enter("Ann");
  await accept(room.store);
  await deliver(room.store, sync(5, { ...JOINED, ...fields }));
  return room;
}

describe("a link that moves a seat", () => {
  test("is found in pasted text", () => {
    expect(handoverIn(`Go to ${handoverLink("http://x/r/ABCDEF", SECRET)}.`)).toBe(SECRET);
    expect(handoverIn("http://x/r/ABCDEF")).toBeNull();
  });

  test("leaves the address at once, outlasts a reload, and is sent until it is answered", async () => {
    follow();
    expect(openRoom().entry.value).toEqual({ state: "joining" });
    expect(location.hash).toBe("");
    const { store, entry } = openRoom();
    await accept(store);
    expect(sent("join")).toMatchObject([{ handover: SECRET, name: null }]);
    await deliver(store, sync(5, JOINED));
    expect([entry.value, store.notice.value]).toEqual([null, null]);
    await accept(openRoom().store);
    expect(sent("join")).toMatchObject([{ handover: null }]);
  });

  test("that is spent leads a stranger to give a name, with the cause", async () => {
    follow();
    const { store, entry } = openRoom();
    await accept(store);
    await deliver(store, refusal("illegal"));
    await accept(store);
    expect(sent("join")).toMatchObject([{ handover: null }]);
    await deliver(store, refusal("stranger"));
    expect(entry.value).toEqual({ state: "naming", problem: "Refused as illegal." });
  });

  test("that is refused leaves a member who they were, with the cause", async () => {
    const { store, entry } = await join();
    follow();
    await accept(store);
    expect(sent("join")).toMatchObject([{ handover: SECRET }]);
    await deliver(store, refusal("illegal"));
    await accept(store);
    await deliver(store, sync(6, JOINED));
    expect([entry.value, store.notice.value]).toEqual([null, { text: "Refused as illegal." }]);
  });

  test.each([
    [SECRET.slice(1), null, "page-link-cut-short"],
    [SECRET, SECRET, "page-link-maybe-spent"],
  ])("that changes nothing for a watcher is explained: %s", async (secret, handover, key) => {
    const { store } = await join({ seat: null });
    follow(secret);
    await accept(store);
    expect(sent("join")).toMatchObject([{ handover }]);
    await deliver(store, sync(6, { ...JOINED, seat: null }));
    expect(store.notice.value).toMatchObject({ text: { key } });
  });
});

test.each(["moved", "removed"])(
  "a page that is %s stays out, until a link lets it in",
  async (state) => {
    const { store, entry } = await join();
    void store.send({ type: "stand" });
    await deliver(store, refusal(state));
    await vi.advanceTimersByTimeAsync(60_000);
    expect(entry.value).toEqual({ state, problem: `Refused as ${state}.` });
    expect([FakeSocket.all.length, visits()]).toEqual([1, []]);

    follow();
    await accept(store);
    await deliver(store, sync(9, JOINED));
    expect([entry.value, visits().length, sent("request")]).toEqual([null, 1, []]);
  },
);

test("a page that missed the move doesn't come back under its old name", async () => {
  const { store, entry } = await join();
  await reconnect(store);
  expect(sent("join")).toMatchObject([{ name: null }]);
  await deliver(store, refusal("stranger"));
  expect(entry.value).toMatchObject({ state: "naming", problem: { key: "page-place-lost" } });
});

test("an emote is shown briefly, and only if it came since the last sync", async () => {
  const sentAt = (at: number) => ({
    room: { round: 1, people: [{ id: 2, emote: { name: "wow", at } }] },
  });
  const { store, emotes } = await join(sentAt(100));
  await deliver(
    store,
    update(6, sentAt(100)),
    sync(7, { ...JOINED, ...sentAt(200) }),
    update(8, sentAt(200)),
  );
  expect(emotes.shown.value[2]).toBeUndefined();
  await deliver(store, update(9, sentAt(300)));
  await vi.advanceTimersByTimeAsync(3000);
  await deliver(store, update(10, sentAt(3300)));
  await vi.advanceTimersByTimeAsync(3000);
  expect(emotes.shown.value[2]).toEqual({ name: "wow", at: 3300 });
  await deliver(store, update(11, sentAt(3300)));
  await vi.advanceTimersByTimeAsync(500);
  expect(emotes.shown.value[2]).toBeUndefined();
});

test("after an outage the room's time goes back, and its dates don't", async () => {
  vi.setSystemTime(new Date(2030, 0, 10, 12));
  const patience = { game: 86_400_000 };
  const room = await join({ at: 90_000, patience });
  await deliver(room.store, sync(5, { ...JOINED, at: 1000, patience }));
  expect(room.store.localTime(1000)).toBe(performance.now());
  expect(room.keptUntil).toBe("January 11, 2030");
});
