import { expect, test } from "vitest";
import { shortcutOf } from "../../src/shell/keys";

test.each([
  ["Cyrillic", { key: "х", code: "BracketLeft" }, "["],
  ["Arabic", { key: "لا", code: "KeyB" }, "b"],
  ["AZERTY's digits", { key: "é", code: "Digit2" }, "2"],
  ["AZERTY's letters", { key: "M", code: "Semicolon" }, "m"],
  ["AltGr", { key: "[", code: "Digit8", ctrlKey: true, altKey: true }, "["],
  ["a Mac's Option", { key: "]", code: "Digit6", altKey: true }, "]"],
  ["the browser's own", { key: "h", code: "KeyH", ctrlKey: true }, null],
])("a shortcut is read on any layout: %s", (_, key, shortcut) => {
  expect(shortcutOf(new KeyboardEvent("keydown", key))).toBe(shortcut);
});
