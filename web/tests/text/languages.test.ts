import { expect, test, vi } from "vitest";
import { chosenLanguage, localeOf, rememberLanguage } from "../../src/text/languages";

const prefers = (...languages: string[]) => vi.stubGlobal("navigator", { languages });

test.each([
  [["zh-CN", "fr-CA", "de"], "fr", "fr-CA"],
  [["pt"], "pt-BR", "pt"],
  [["en-US", "hi"], "en", "en-US"],
  [["en-US@posix"], "en", "en"],
  [["ja"], "en", "en"],
  [[], "en", "en"],
])("a browser that prefers %j gets %s, with the numbers of %s", (wanted, language, locale) => {
  prefers(...wanted);
  expect([chosenLanguage(), localeOf(language)]).toEqual([language, locale]);
});

test("the player's choice overrides the browser's, unless Parlour lacks it", () => {
  prefers("de-AT");
  rememberLanguage("hi");
  expect(chosenLanguage()).toBe("hi");
  rememberLanguage("../x");
  expect(chosenLanguage()).toBe("de");
});
