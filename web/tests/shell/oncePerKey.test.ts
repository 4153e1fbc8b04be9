import { expect, test, vi } from "vitest";
import { oncePerKey } from "../../src/shell/oncePerKey";

test("each key is loaded once, even if it is asked for again while it loads", async () => {
  const load = vi.fn(async (key: string) => key.toUpperCase());
  const get = oncePerKey(load);
  expect(await Promise.all([get("a"), get("a"), get("b")])).toEqual(["A", "A", "B"]);
  expect(await get("a")).toBe("A");
  expect(load.mock.calls).toEqual([["a"], ["b"]]);
});

test("a key that failed is loaded again", async () => {
  const load = vi.fn().mockRejectedValueOnce(new Error("offline")).mockResolvedValue("here");
  const get = oncePerKey(load);
  await expect(get("a")).rejects.toThrow("offline");
  expect(await get("a")).toBe("here");
});
