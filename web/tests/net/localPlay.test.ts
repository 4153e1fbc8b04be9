import { afterEach, describe, expect, test, vi } from "vitest";
import { LocalPlay } from "../../src/net/localPlay";
import { remark } from "../../src/shell/remark";
import { say } from "../../src/shell/text";
import { localSettings } from "../../src/storage/localSettings";
import { roomChoices } from "../../src/storage/roomChoices";
import { SaveStore } from "../../src/storage/saveStore";
import { settingsInLocalPlay } from "../../src/storage/settings";
import {
  accept,
  change,
  deliver,
  FakeSocket,
  fakePresenter,
  fillStorage,
  firstSave,
  indexOf,
  put,
  reconnect,
  refusal,
  saveOf,
  sent,
  settled,
  stored,
  sync,
  update,
} from "../helpers";

const ROLL = { type: "roll" };

async function connect() {
  const presenter = fakePresenter();
  const local = new LocalPlay("ludo", presenter);
  await accept(local.store);
  return { local, store: local.store, presenter };
}

async function open(save = firstSave()) {
  const opened = await connect();
  await deliver(opened.store, sync(0, { save }));
  return opened;
}

async function playInAnotherTab() {
  const other = new SaveStore("ludo", () => {});
  await other.refresh();
  await other.write(saveOf(["theirs"]));
}

test("a step is stored, then shown, and then the backend hears that it is", async () => {
  const { store, presenter } = await open();
  let seen: unknown;
  presenter.present.mockImplementation(async () => {
    seen = { log: (await stored())["ludo 2 a"].log, readies: sent("ready").length };
  });
  const rolled = store.send(ROLL);
  expect(store.isBusy.value).toBe(true);
  await deliver(store, update(1, { id: sent("request")[0].id, save: saveOf(["six"]) }));
  expect(await rolled).toBeNull();
  expect(seen).toEqual({ log: ["six"], readies: 1 });
  expect(sent("ready").at(-1).revision).toBe(1);
  expect(store.isBusy.value).toBe(false);
});

test("after a reconnection the hello has what is stored, and a command goes unchanged", async () => {
  const { store } = await open();
  await deliver(store, update(1, { save: saveOf(["six"]) }));
  void store.send(ROLL);
  const requests = sent("request");
  await reconnect(store);
  expect(FakeSocket.last.sent).toMatchObject([{ revision: 1, record: { log: ["six"] } }]);
  expect(store.isOnline.value).toBe(false);
  await deliver(store, sync(1, { save: saveOf(["six"]) }));
  expect(sent("request")).toEqual(requests);
  expect(store.isOnline.value).toBe(true);
});

test("a gap stores nothing and greets again, and a repeated update is ignored", async () => {
  const { store, presenter } = await open();
  const first = update(1, { save: saveOf(["one"]) });
  await deliver(store, first, first, update(3, { save: saveOf(["three"], 2) }));
  await deliver(store, update(2, { save: saveOf(["two"], 1) }));
  expect(sent("hello")).toMatchObject([{ revision: 0 }, { revision: 1 }]);
  expect((await stored())["ludo 2 a"].log).toEqual(["one"]);
  expect(presenter.shown).toEqual(["reset 0", "present 1"]);
});

test("a fetch is answered with the records, and then the request again", async () => {
  const records = [change("a", []), change("b", ["kept"])];
  const { store } = await open({ ...firstSave(), records, index: indexOf("a", "b", "lost") });
  void store.send(ROLL);
  const [request] = sent("request");
  await deliver(store, { type: "fetch", id: request.id, record_ids: ["b", "lost"] });
  expect(FakeSocket.last.sent.slice(-3)).toMatchObject([
    { record_id: "b", record: { log: ["kept"] } },
    { record_id: "lost", record: null },
    request,
  ]);
});

test("a command is dropped if another tab has played first", async () => {
  const { store } = await open();
  await playInAnotherTab();
  const rolled = store.tell(ROLL);
  await deliver(store, update(1, { id: sent("request")[0].id, save: saveOf(["mine"]) }));
  expect(await rolled).toBe(false);
  expect(say(remark.value.text)).toContain("went on in another tab");
  expect(sent("hello")[1].record.log).toEqual(["theirs"]);
  expect(await store.send(ROLL)).toMatchObject({ code: "stale" });

  await deliver(store, sync(0, { save: saveOf(["theirs"]) }));
  void store.send(ROLL);
  expect(sent("request")).toHaveLength(2);
});

test.each([
  ["failed", 0],
  ["busy", 1],
])("a %s refusal with no id leaves %i commands waiting", async (code, waiting) => {
  const { store } = await open();
  void store.send(ROLL);
  await deliver(store, refusal(code));
  expect(store.notice.value).toEqual({ text: `Refused as ${code}.` });
  expect(store.requests.commands).toHaveLength(waiting);
});

test("a question gives up when the connection goes", async () => {
  const { store } = await open();
  const answer = store.ask({ type: "count-dice" }, "dice");
  FakeSocket.last.close();
  expect(await answer).toBeNull();
  expect(say(remark.value.text)).toContain("Can’t reach Parlour");
});

test("what a hello can't carry is left alone, and the game opens without it", async () => {
  const slot = { stamp: 3, record: { log: ["huge"] }, profile: null };
  await put("ludo", slot);
  const { store } = await connect();
  await deliver(store, refusal("oversized"));
  await deliver(store, sync(0, { save: firstSave() }));
  expect(sent("hello").map(({ record }) => record)).toEqual([slot.record, null]);
  expect(say(store.notice.value.remedy.label)).toBe("Set it aside");
  expect(await stored()).toEqual({ ludo: slot });
});

test("two quick changes of preference don't undo each other", async () => {
  const { store } = await open();
  const settings = settingsInLocalPlay(store, "ludo", {
    preferences: { sound: true, hints: false },
  });
  void settings.prefer({ sound: false });
  void settings.prefer({ hints: true });
  await deliver(store, update(1, { id: sent("request")[0].id, save: saveOf([]) }));
  expect(sent("request")[1].command.preferences).toEqual({ sound: false, hints: true });
});

describe("a choice that was made in a room", () => {
  const profile = { format: 2, design: "Fox", preferences: { sound: true, shapes: false } };
  const chosen = { design: "Owl", preferences: { sound: false, shapes: true } };

  async function openAfterRoom() {
    localSettings.set("ludo", JSON.stringify(chosen));
    const { store } = await open({ ...firstSave(), profile });
    return { store, settings: settingsInLocalPlay(store, "ludo", profile) };
  }

  test.each([
    [{ results: ["won"] }, chosen],
    [{ design: "Cat" }, { preferences: chosen.preferences }],
    [{ design: null }, { preferences: chosen.preferences }],
    [
      { preferences: { sound: false, shapes: false } },
      { ...chosen, preferences: { shapes: true } },
    ],
  ])("gives way only to what a later save changes: %o", async (changed, left) => {
    const { store } = await openAfterRoom();
    await deliver(
      store,
      update(1, { save: saveOf([], 0, { profile: { ...profile, ...changed } }) }),
    );
    expect(roomChoices("ludo")).toEqual(left);
  });

  test("gives way when what the profile has is saved again", async () => {
    const { store, settings } = await openAfterRoom();
    settings.remember({ design: "Fox" });
    void settings.prefer({ sound: true });
    await deliver(store, update(1, { id: sent("request")[0].id }));
    expect(roomChoices("ludo")).toEqual({ preferences: { shapes: true } });
  });
});

describe("when a tab from before the upgrade has played on", () => {
  const slot = { stamp: 2, record: { log: ["old"] }, profile: null };

  /** Returns the store, and the request that loads that play. */
  async function comeBack() {
    const { store } = await open();
    await put("ludo", slot);
    dispatchEvent(new Event("focus"));
    dispatchEvent(new Event("focus"));
    await vi.waitUntil(() => sent("request").length);
    return [store, sent("request")[0]] as const;
  }

  test("its game is loaded once", async () => {
    const [store, { id, command }] = await comeBack();
    expect(JSON.parse(atob(command.content)).slots).toEqual({ ludo: slot });
    dispatchEvent(new Event("focus"));
    await deliver(store, update(1, { id, save: saveOf(["old"]) }));
    await settled(store);
    expect((await stored())["ludo 2"].upgraded).toBe(2);
    expect(sent("request")).toHaveLength(1);
  });

  test("a game that is refused is set aside", async () => {
    const [store, { id }] = await comeBack();
    await deliver(store, refusal("illegal", id));
    await settled(store);
    const aside = Object.entries(await stored()).filter(([key]) => key.includes("set aside"));
    expect(aside.map(([, value]) => value)).toEqual([slot]);
    expect(say(store.notice.value.text)).toContain("has been set aside");
  });
});

describe("a page that is outdated", () => {
  /** Returns the request that was waiting, and the spy on reloading. */
  async function outdate(store) {
    const reload = vi.spyOn(location, "reload").mockImplementation(() => {});
    await deliver(store, update(1, { save: saveOf(["six"]) }));
    void store.send(ROLL);
    const [request] = sent("request");
    await reconnect(store);
    await deliver(store, refusal("outdated"));
    return { request, reload };
  }

  test("reloads, and then sends the command that was waiting", async () => {
    const { request, reload } = await outdate((await open()).store);
    expect(reload).toHaveBeenCalledOnce();
    const { store } = await connect();
    expect(sent("hello")[0].revision).toBe(1);
    await deliver(store, sync(1, { save: saveOf(["six"]) }));
    expect(sent("request")).toEqual([request]);
    expect(sessionStorage).toHaveLength(0);
  });

  test("drops that command if another tab has played meanwhile", async () => {
    await outdate((await open()).store);
    await playInAnotherTab();
    const { store } = await connect();
    await deliver(store, sync(1, { save: saveOf(["theirs"]) }));
    expect(sent("request")).toEqual([]);
  });

  test("asks the player the second time", async () => {
    const { reload } = await outdate((await open()).store);
    const { store } = await connect();
    await deliver(store, refusal("outdated"));
    expect(reload).toHaveBeenCalledOnce();
    expect(say(store.notice.value.remedy.label)).toBe("Reload");
    expect(store.notice.value.text[1].key).toBe("page-reload-is-safe");
  });

  test("asks the player if the game isn't stored", async () => {
    const { store } = await open();
    fillStorage();
    const { reload } = await outdate(store);
    expect(reload).not.toHaveBeenCalled();
    expect(say(store.notice.value.remedy.label)).toBe("Reload");
    expect(store.notice.value.text[1].key).toBe("page-reload-loses");
    for (const type of ["pagehide", "pageshow"]) dispatchEvent(new Event(type));
    expect((await connect()).store.requests.commands).toEqual([]);
  });
});

describe("a temporary table", () => {
  const OPENED = { temporary: { purpose: "replay" }, record: { log: ["old"] } };

  async function openTemporary() {
    const opened = await open(firstSave(["own"]));
    const before = await stored();
    void opened.local.openTemporary(OPENED);
    await settled(opened.store);
    const save = saveOf(["old"], 0, {
      temporary: OPENED.temporary,
      profile: { format: 2, other: 1 },
    });
    await deliver(opened.store, sync(0, { save, table: sent("hello").at(-1).table }));
    return { ...opened, before };
  }

  async function goBack(store) {
    history.replaceState(null, "");
    dispatchEvent(new PopStateEvent("popstate"));
    await settled(store);
  }

  afterEach(() => history.replaceState(null, ""));

  test("stores nothing for good, outlasts a reload, and is left by Back", async () => {
    const { store, before } = await openTemporary();
    expect(sent("hello").at(-1)).toMatchObject({ ...OPENED, index: null });
    await deliver(
      store,
      update(1, { save: saveOf(["new"], 1, { temporary: { purpose: "later" } }) }),
    );
    expect(await stored()).toEqual(before);
    const reloaded = await connect();
    expect(sent("hello")).toMatchObject([
      { temporary: { purpose: "later" }, record: { log: ["old", "new"] } },
    ]);
    await goBack(reloaded.store);
    expect(sent("hello").at(-1)).toMatchObject({ temporary: null, record: { log: ["own"] } });
  });

  test("stores a change to the profile, and leaves the game", async () => {
    const { store, before } = await openTemporary();
    const profile = { format: 2, sound: false };
    await deliver(
      store,
      update(1, { save: saveOf([], 1, { profile, temporary: OPENED.temporary }) }),
    );
    expect(await stored()).toEqual({
      ...before,
      "ludo 2": { ...before["ludo 2"], profile, stamp: 2 },
    });
  });

  test("takes a step again if another tab got to the profile first, so that it still counts", async () => {
    const { store } = await openTemporary();
    await playInAnotherTab();
    const save = saveOf(["won"], 1, { profile: { format: 2 }, temporary: OPENED.temporary });
    await deliver(store, update(1, { save }));
    expect(store.state).toBe("greeting");
    expect(sent("hello").at(-1)).toMatchObject({ record: { log: ["old"] } });
  });

  test("isn't interrupted by another tab's moves, which it finds on its return", async () => {
    const { store } = await openTemporary();
    const hellos = sent("hello").length;
    await playInAnotherTab();
    dispatchEvent(new Event("focus"));
    await settled(store);
    expect(sent("hello")).toHaveLength(hellos);
    await goBack(store);
    expect(sent("hello").at(-1)).toMatchObject({ record: { log: ["theirs"] } });
  });

  test("that is left before it has answered is never stored as the player's own", async () => {
    const { local, store } = await open(firstSave(["own"]));
    const before = await stored();
    void local.openTemporary(OPENED);
    await settled(store);
    const { table } = sent("hello").at(-1);
    await goBack(store);
    await deliver(store, sync(0, { table, save: firstSave(["old"]) }));
    expect([store.state, await stored()]).toEqual(["greeting", before]);
  });

  test("that can't be opened gives way to the player's own game", async () => {
    const { local, store } = await open(firstSave(["own"]));
    void local.openTemporary(OPENED);
    await settled(store);
    const { table } = sent("hello").at(-1);
    await deliver(store, sync(0, { table, unreadable: "Damaged.", save: firstSave() }));
    expect(store.notice.value).toEqual({ text: "Damaged." });
    expect(sent("hello").at(-1)).toMatchObject({ temporary: null, record: { log: ["own"] } });
  });
});
