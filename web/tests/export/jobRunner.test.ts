import { expect, test, vi } from "vitest";
import type { Call } from "../../src/export/calls";
import { JobRunner } from "../../src/export/jobRunner";

function search(id: number) {
  return { id, task: `task ${id}`, seconds: 1 };
}

/** A runner whose Pythons take each step when the test says so. `steps` lists those asked for. */
function runner() {
  const [steps, told]: [string[], Call[]] = [[], []];
  let pending: { resolve(text: string): void; reject(): void };
  const call = ([, kind, task]: Call) => {
    steps.push(`${kind}: ${task || "go on"}`);
    return new Promise<string>((resolve, reject) => {
      pending = { resolve, reject };
    });
  };
  const [start, onFailure] = [vi.fn(async () => ({ call })), vi.fn()];
  const jobs = new JobRunner(start, (each) => told.push(each), onFailure);
  const after = (act: () => void) => {
    act();
    return vi.advanceTimersByTimeAsync(0);
  };
  return {
    steps,
    told,
    start,
    onFailure,
    want: (searches: Parameters<JobRunner["want"]>[0]) => after(() => jobs.want(searches)),
    find: (result: string, isFinal = false) =>
      after(() => pending.resolve(JSON.stringify({ result, isFinal }))),
    fail: () => after(() => pending.reject()),
  };
}

test("a job runs once, however often the table names it, and only its result is told", async () => {
  const { steps, told, want, find } = runner();
  await want({ job: search(1) });
  await find("shallow");
  await want({ job: search(1) });
  await find("deep", true);
  await want({ job: search(1) });
  expect(steps).toEqual(["job: task 1", "job: go on"]);
  expect(told).toEqual([["finish", 1, "deep"]]);
});

test("a job that is no longer wanted stops at its next pause, in the same Python", async () => {
  const { steps, told, start, want, find } = runner();
  await want({ job: search(1) });
  await want({});
  await find("undone");
  expect(steps).toEqual(["job: task 1"]);
  await want({ job: search(2) });
  await want({ job: search(3) });
  await find("undone", true);
  expect(steps).toEqual(["job: task 1", "job: task 2", "job: task 3"]);
  expect([told, start.mock.calls.length]).toEqual([[], 1]);
});

test("an analysis reports each step, gives way to a job, and then goes on", async () => {
  const { steps, told, want, find } = runner();
  await want({ analysis: search(1) });
  await want({ analysis: search(1), job: search(1) });
  for (const result of ["first", "shallow"]) await find(result);
  for (const result of ["move", "second"]) await find(result, true);
  expect(steps).toEqual(["analysis: task 1", "job: task 1", "job: go on", "analysis: go on"]);
  expect(told).toEqual([
    ["report", 1, "first", false],
    ["finish", 1, "move"],
    ["report", 1, "second", true],
  ]);
});

test("a Python that fails gives no result, and the next begins a paused analysis again", async () => {
  const { steps, told, start, onFailure, want, find, fail } = runner();
  await want({ analysis: search(1) });
  await want({ analysis: search(1), job: search(2) });
  await find("first");
  await fail();
  expect(told.at(-1)).toEqual(["finish", 2, ""]);
  expect(steps).toEqual(["analysis: task 1", "job: task 2", "analysis: task 1"]);
  expect([start.mock.calls.length, onFailure.mock.calls.length]).toEqual([2, 1]);
});
