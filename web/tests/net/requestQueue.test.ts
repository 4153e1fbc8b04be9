import { expect, test } from "vitest";
import { RequestQueue } from "../../src/net/requestQueue";
import { refusal } from "../helpers";

const ROLL = { command: { type: "roll" } };
const UNDO = { command: { type: "undo" } };
const REVIEW = { query: { type: "review" } };
const DONE = { answer: null };

test("requests go one at a time, each for the revision that it finds at its turn", async () => {
  const queue = new RequestQueue();
  const first = queue.add(ROLL);
  queue.add(UNDO);
  const { id } = queue.next(3);
  expect(queue.next(3)).toBeNull();
  queue.settle(id, DONE);
  expect(await first).toBe(DONE);
  expect(queue.next(4)).toEqual({ type: "request", id: id + 1, revision: 4, ...UNDO });
});

test("one that is sent again keeps its id and its revision", () => {
  const queue = new RequestQueue();
  queue.add(ROLL);
  const first = queue.next(3);
  queue.resend();
  expect(queue.next(9)).toEqual(first);
});

test("a reply to any other request settles nothing", () => {
  const queue = new RequestQueue();
  queue.add(ROLL);
  const { id } = queue.next(0);
  for (const other of [id + 1, null, undefined]) queue.settle(other, DONE);
  expect(queue.sentId).toBe(id);
});

test("a double tap is one command, unless it repeats or the round has changed", () => {
  const queue = new RequestQueue();
  expect(queue.add(UNDO, 1)).toBe(queue.add(UNDO, 1));
  queue.add(UNDO, 1, true);
  queue.add(UNDO, 2);
  expect(queue.commands).toHaveLength(3);
});

test("a command for an earlier round names that round's first revision", () => {
  const queue = new RequestQueue();
  queue.add(ROLL, 5);
  expect(queue.next(21, 20).revision).toBe(5);
});

test("refusing the commands leaves the questions", async () => {
  const queue = new RequestQueue();
  const roll = queue.add(ROLL);
  queue.add(REVIEW);
  queue.next(0);
  queue.refuseCommands(refusal("stale"));
  expect(await roll).toEqual({ refusal: refusal("stale") });
  expect(queue.next(0)).toMatchObject({ type: "ask", ...REVIEW });
});
