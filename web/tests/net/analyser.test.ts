import { expect, test } from "vitest";
import { Analyser } from "../../src/net/analyser";
import { LocalPlay } from "../../src/net/localPlay";
import {
  accept,
  deliver,
  FakeSocket,
  fakePresenter,
  firstSave,
  refusal,
  sent,
  settled,
  sync,
} from "../helpers";

async function open() {
  const local = new LocalPlay("chess", fakePresenter());
  await accept(local.store);
  await deliver(local.store, sync(4, { save: firstSave() }));
  return { store: local.store, analyser: new Analyser<string>(local) };
}

function lastId() {
  return sent("analyse").at(-1)?.id;
}

function analysed(report: string, is_final = false, id = lastId()) {
  return { type: "analysed", id, report, is_final, shortfall: null };
}

test("reports come as they are made, and the last is the outcome", async () => {
  const { store, analyser } = await open();
  const reports: string[] = [];
  const outcome = analyser.analyse({
    actions: 2,
    lines: 3,
    onReport: (each) => reports.push(each),
  });
  expect(sent("analyse")).toMatchObject([{ revision: 4, actions: 2, lines: 3 }]);
  await deliver(store, analysed("shallow"));
  expect([reports, store.isBusy.value]).toEqual([["shallow"], false]);
  await deliver(store, analysed("deep", true));
  expect(await outcome).toEqual({ report: "deep", shortfall: null });
  expect(reports).toEqual(["shallow", "deep"]);
});

test("cancelling tells the backend once, and a late report is dropped", async () => {
  const { store, analyser } = await open();
  const reports: string[] = [];
  const outcome = analyser.analyse({ onReport: (each) => reports.push(each) });
  analyser.cancel();
  analyser.cancel();
  await deliver(store, analysed("late"));
  expect(sent("cancel-analysis")).toEqual([{ type: "cancel-analysis", id: lastId() }]);
  expect([await outcome, reports]).toEqual([null, []]);
});

test("a newer analysis ends the older, and takes none of its reports", async () => {
  const { store, analyser } = await open();
  const [older, olderId, newer] = [analyser.analyse(), lastId(), analyser.analyse()];
  await deliver(store, analysed("older", true, olderId), analysed("newer", true));
  expect([await older, await newer]).toMatchObject([null, { report: "newer" }]);
});

test.each([
  ["a change that outdates it", () => refusal("stale", lastId()), null],
  ["a table that is opened afresh", () => sync(4), null],
  ["a refusal", () => refusal("illegal", lastId()), { refusal: { code: "illegal" } }],
])("%s ends it", async (_, message, expected) => {
  const { store, analyser } = await open();
  const outcome = analyser.analyse();
  await deliver(store, message());
  expect([await outcome]).toMatchObject([expected]);
});

test("with no connection it ends, and no other begins", async () => {
  const { store, analyser } = await open();
  const running = analyser.analyse();
  FakeSocket.last.close();
  await settled(store);
  for (const outcome of [running, analyser.analyse()]) {
    expect(await outcome).toMatchObject({ refusal: { code: "unavailable" } });
  }
});
