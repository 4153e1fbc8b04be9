import { describe, expect, test, vi } from "vitest";
import { hasPlayed } from "../../src/loopback/stored";
import { SaveStore } from "../../src/storage/saveStore";
import { change, fillStorage, firstSave, indexOf, put, saveOf, stored } from "../helpers";

const SLOT = { stamp: 7, record: { format: 1, log: ["old"] }, profile: { format: 1 } };
const WITH_B = { index: indexOf("a", "b"), records: [change("a", []), change("b", ["other"])] };

async function read(onFailure = () => {}) {
  const saves = new SaveStore("ludo", onFailure);
  await saves.refresh();
  return saves;
}

async function open(save = firstSave(), onFailure = () => {}) {
  const saves = await read(onFailure);
  await saves.open(save);
  return saves;
}

const recordOf = (...log: unknown[]) => ({ format: 2, log });

test("records are stored by id, appended to, and deleted", async () => {
  const saves = await open({ ...firstSave(), ...WITH_B });
  expect((await stored())["ludo 2 b"]).toEqual(recordOf("other"));
  await saves.write(saveOf([1, 2]));
  await saves.write(saveOf([3], 1, { deleted: ["b"], index: indexOf("a") }));
  expect(await stored()).toEqual({
    "ludo 2": { stamp: 3, index: indexOf("a"), profile: { format: 2 }, upgraded: 0 },
    "ludo 2 a": recordOf(1, 3),
  });
});

test("neither opening a stored game nor saving its clock disturbs another tab", async () => {
  const first = await open();
  const second = await open(saveOf([]));
  await second.write(saveOf(["tick"]), { isChange: false });
  expect(await first.refresh()).toBe(false);
  expect(first.current.record).toEqual(recordOf("tick"));
});

test("a tab that is behind overwrites nothing, and takes up the other's game", async () => {
  const [first, second] = [await open(), await read()];
  await first.write(saveOf(["first"]));
  expect(await second.write(saveOf(["second"]))).toBe(false);
  expect(second.current).toEqual(first.current);
});

test("a save is stored whole or not at all, and is made good by the next", async () => {
  const onFailure = vi.fn();
  const saves = await open(firstSave(), onFailure);
  const [before, mend] = [await stored(), fillStorage("ludo 2")];
  await saves.write(saveOf([], 0, WITH_B));
  expect(await stored()).toEqual(before);
  expect([saves.isStored, onFailure.mock.calls.length]).toEqual([false, 1]);
  expect(await saves.refresh()).toBe(false);
  expect(await saves.records(["b"])).toEqual({ b: recordOf("other") });

  mend();
  await saves.write(saveOf([1]));
  expect((await stored())["ludo 2 b"]).toEqual(recordOf("other"));
  expect(saves.isStored).toBe(true);
});

test("a game that a failed save replaced is stored by the next", async () => {
  const saves = await open();
  const mend = fillStorage();
  await saves.write(saveOf([], 0, { replaced: { file: "lost", summary: "", notice: "" } }));
  mend();
  await saves.write(saveOf([1]));
  expect((await read()).replaced.value).toMatchObject([{ file: "lost" }]);
});

test("a clock's save that makes good a failed one is a change to other tabs", async () => {
  const [first, second] = [await open(), await read()];
  const mend = fillStorage();
  await first.write(saveOf(["first"]));
  mend();
  await first.write(saveOf([], 1), { isChange: false });
  expect(await second.write(saveOf(["second"]))).toBe(false);
  expect((await stored())["ludo 2 a"]).toEqual(recordOf("first"));
});

test("a connection that the browser has closed is opened again", async () => {
  const transaction = vi.spyOn(IDBDatabase.prototype, "transaction");
  const saves = await open();
  transaction.mock.contexts[0].close();
  await saves.write(saveOf([1]));
  expect((await stored())["ludo 2 a"]).toEqual(recordOf(1));
});

test("the ten latest replaced games are kept, each once", async () => {
  const saves = await open();
  for (const file of [..."abcdefghijk", "e"]) {
    await saves.write(saveOf([], 0, { replaced: { file, summary: file, notice: "" } }));
  }
  await saves.forgetReplaced({ file: "k" });
  expect((await read()).replaced.value.map(({ file }) => file).join("")).toBe("ejihgfdcb");
});

test("a game that was only opened isn't one that has been played", async () => {
  await put("chess", { stamp: 1, record: { log: [] }, profile: null });
  const saves = await open();
  expect(await hasPlayed()).toBe(false);
  await saves.write(saveOf([]));
  expect(await hasPlayed()).toBe(true);
});

describe("format 1", () => {
  test("is upgraded durably under new keys, and its slot is left as it was", async () => {
    await put("ludo", SLOT);
    const saves = await read();
    expect(saves.current).toMatchObject({
      index: null,
      record: SLOT.record,
      profile: SLOT.profile,
    });
    const transaction = vi.spyOn(IDBDatabase.prototype, "transaction");
    await saves.open(firstSave(["old"]));
    await saves.write(saveOf(["new"], 1));
    expect(transaction.mock.calls.map((call) => call[2].durability)).toEqual(["strict", "default"]);
    expect(await stored()).toMatchObject({ ludo: SLOT, "ludo 2": { upgraded: 7 } });
    expect(await saves.changedSlot()).toBeUndefined();
  });

  test("is upgraded by only one of two tabs that try at once", async () => {
    await put("ludo", SLOT);
    const tabs = [await read(), await read()];
    const outcomes = await Promise.all(tabs.map((tab, place) => tab.open(firstSave([place]))));
    expect(outcomes).toEqual([true, false]);
    expect(tabs[1].current).toEqual(tabs[0].current);
  });

  test("played on during the upgrade is offered until it has been stored", async () => {
    await put("ludo", SLOT);
    const saves = await read();
    await put("ludo", { ...SLOT, stamp: 8 });
    await saves.open(firstSave(["old"]));
    const other = await read();
    const slot = await saves.changedSlot();
    const mend = fillStorage("ludo 2 a");
    await saves.write(saveOf(["loaded"]));
    await saves.markSlotLoaded(slot);
    mend();
    expect(await other.changedSlot()).toEqual({ ...SLOT, stamp: 8 });

    await saves.write(saveOf(["loaded"]));
    await other.refresh();
    await saves.markSlotLoaded(slot);
    await other.write(saveOf(["more"], 1));
    expect(await other.changedSlot()).toBeUndefined();
  });

  test("merely opened in an old tab replaces nothing", async () => {
    const saves = await open();
    await put("ludo", { ...SLOT, stamp: 1 });
    expect(await saves.changedSlot()).toBeUndefined();
  });
});

describe("what can't be read", () => {
  async function setAside(save = firstSave(["fresh"])) {
    const before = await stored();
    const saves = await read();
    saves.isUnreadable = true;
    await saves.open(save);
    expect(await stored()).toEqual(before);
    await saves.setAside();
    const [time] = (await read()).setAsideTimes.value;
    return { saves, time, aside: JSON.parse(await saves.setAsideFile(time)).slots.ludo };
  }

  test.each([
    ["a slot", SLOT],
    ["a slot with no stamp", { ...SLOT, stamp: 0 }],
    ["rubbish", "rubbish"],
  ])("in format 1, such as %s, is copied aside", async (_, slot) => {
    await put("ludo", slot);
    const { saves, aside } = await setAside();
    expect(aside).toEqual(slot);
    expect(await stored()).toMatchObject({ ludo: slot, "ludo 2 a": recordOf("fresh") });
    expect(await saves.changedSlot()).toBeUndefined();
  });

  test("goes aside with all its records, and can be forgotten", async () => {
    await open({ ...firstSave(), ...WITH_B });
    const { saves, time, aside } = await setAside();
    const records = { a: recordOf(), b: recordOf("other") };
    expect(aside).toMatchObject({ index: WITH_B.index, profile: { format: 2 }, records });
    await saves.forgetSetAside(time);
    expect(Object.keys(await stored())).toEqual(["ludo 2", "ludo 2 a"]);
  });

  test("leaves the other games in place if the backend could still list them", async () => {
    await open({ ...firstSave(), ...WITH_B });
    await setAside(saveOf(["fresh"]));
    expect((await stored())["ludo 2 b"]).toEqual(recordOf("other"));
  });

  test("in place of the header goes to the backend to be refused", async () => {
    await put("ludo 2", "rubbish");
    expect((await read()).current).toMatchObject({ index: null, record: { log: [] } });
    expect((await setAside()).aside).toBe("rubbish");
  });
});

describe("a playable copy", () => {
  function carry(saved: object) {
    vi.stubGlobal("exported", { keyPrefix: "copy 1 ", embedded: { ludo: saved } });
  }

  test("stores all its records under its own key, and a backup has them all", async () => {
    const records = { a: recordOf(1), b: recordOf(2) };
    const saved = { index: WITH_B.index, profile: { format: 2 }, records };
    carry(saved);
    await open(saveOf([1]));
    expect(Object.keys(await stored())).toEqual(["", " a", " b"].map((id) => `copy 1 ludo 2${id}`));
    expect(await (await read()).everything()).toEqual(saved);
  });

  test("gives way to the progress that a released copy stored", async () => {
    carry({ record: { format: 1, log: [] }, profile: null });
    expect((await read()).current.record).toEqual({ format: 1, log: [] });
    await put("copy 1 ludo", SLOT);
    expect((await read()).current.record).toEqual(SLOT.record);
  });
});
