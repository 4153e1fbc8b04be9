import { expect, test, vi } from "vitest";
import { StepQueue } from "../../src/net/steps";

const nothing = async () => {};

test.each([
  [0, [true, true, false]],
  [1, [true, false, false]],
])("sparing %i, three steps at once are hurried as %j", async (spared, expected) => {
  const queue = new StepQueue(() => {});
  const hurried: boolean[] = [];
  for (const _ of expected)
    queue.add(async ({ aborted }) => hurried.push(aborted), nothing, spared);
  await queue.drawn;
  expect(hurried).toEqual(expected);
});

test("only the last step lingers, and only until there is another", async () => {
  const queue = new StepQueue(() => {});
  const [first, second] = [vi.fn(nothing), vi.fn(nothing)];
  queue.add(nothing, first, 0);
  queue.add(nothing, second, 0);
  await queue.drawn;
  const [[hurry]] = second.mock.calls;
  expect(first).not.toHaveBeenCalled();
  expect(hurry.aborted).toBe(false);
  queue.add(nothing, nothing, 1);
  expect(hurry.aborted).toBe(true);
});

test("a step that fails is reported, and holds up no other", async () => {
  vi.stubGlobal("reportError", vi.fn());
  const queue = new StepQueue(() => {});
  const next = vi.fn(nothing);
  queue.add(() => Promise.reject(new Error("No canvas.")), nothing, 0);
  queue.add(next, nothing, 0);
  await queue.drawn;
  expect(reportError).toHaveBeenCalledOnce();
  expect(next).toHaveBeenCalledOnce();
});
