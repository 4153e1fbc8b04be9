import { expect, test } from "vitest";
import type { Event } from "../../src/generated/ludo";
import { Announcer } from "../../src/ludo/announcer";
import type { Scene } from "../../src/ludo/scene";
import { say } from "../../src/shell/text";

const ROLLED = [{ type: "rolled" }] as Event[];

function scene(phase: string, text: string, isWatching = false) {
  const view = { last_action: [] as string[] };
  const ownColours = isWatching ? [] : ["red"];
  return {
    phase,
    headline: text,
    status: [text],
    view,
    ownColours,
    isWatching,
  } as unknown as Scene;
}

function after(action: string, isWatching = false) {
  return { ...scene("wait", "", isWatching), view: { last_action: [action] } } as unknown as Scene;
}

test("after a reconnection, a turn that has passed is no longer announced", () => {
  const announcer = new Announcer();
  announcer.note(scene("roll", "Your turn."), ROLLED);
  announcer.note(scene("wait", "Ben is to roll."), []);
  expect(say(announcer.said.value)).toBe("Ben is to roll.");
});

test("after a reconnection, the moves that were saved up before it are dropped", () => {
  const announcer = new Announcer();
  announcer.note(after("Ben moved."), ROLLED);
  announcer.note(scene("roll", "Your turn."), []);
  expect(say(announcer.said.value)).toBe("Your turn.");
});

test("after a reconnection, a watcher hears how the game stands", () => {
  const announcer = new Announcer();
  announcer.note(after("Ben moved.", true), ROLLED);
  announcer.note(scene("wait", "Ann is to roll.", true), []);
  expect(say(announcer.said.value)).toBe("Ann is to roll.");
});
