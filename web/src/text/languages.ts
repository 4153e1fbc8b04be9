/** Which language a player reads: the one that they chose, or else their browser's. */

import { tryStorage } from "../storage/webStorage";

/** web/catalogues.ts finds them. */
declare const LANGUAGE_TAGS: readonly string[];

export const LANGUAGES = LANGUAGE_TAGS;

const KEY = "parlour.language";

/** A choice that storage refused, which then lasts as long as the page. */
let unstored: string | null = null;

/** "pt" for "pt-BR". */
const baseOf = (tag: string) => tag.toLowerCase().split("-")[0];

/** The first of the browser's languages that Parlour has, in any region. */
function browsersLanguage(): string {
  for (const wanted of navigator.languages) {
    const found = LANGUAGES.find((each) => baseOf(each) === baseOf(wanted));
    if (found) return found;
  }
  return "en";
}

export function chosenLanguage(): string {
  const stored = unstored ?? tryStorage(() => localStorage.getItem(KEY));
  return LANGUAGES.find((each) => each === stored) ?? browsersLanguage();
}

export function rememberLanguage(language: string): void {
  const isStored = tryStorage(() => localStorage.setItem(KEY, language)) !== null;
  unstored = isStored ? null : language;
}

/** Calls `run` when another tab chooses one, or this page comes back from the browser's cache. */
export function onLanguageChosenElsewhere(run: () => void): void {
  addEventListener("storage", ({ key }) => key === KEY && run());
  addEventListener("pageshow", ({ persisted }) => persisted && run());
}

/** With the browser's region, such as "es-MX", if it has that language. */
export function localeOf(language: string): string {
  const own = navigator.languages.find((each) => baseOf(each) === baseOf(language));
  try {
    return Intl.getCanonicalLocales(own)[0] ?? language;
  } catch {
    // Some systems give a tag that Intl refuses, such as "en-US@posix".
    return language;
  }
}
