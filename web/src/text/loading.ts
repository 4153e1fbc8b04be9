/** Loads the parts of the catalogue that a page needs, in the player's language alone. */

import { signal } from "@preact/signals";
import { chosenLanguage, localeOf, onLanguageChosenElsewhere } from "./languages";
import { Catalogue } from "./sentences";

declare const BUILD_ID: string;

const emptyCatalogue = (language: string) => new Catalogue(language, localeOf(language));

/** Whatever has put a message into words does so again when this changes. */
export const catalogue = signal(emptyCatalogue(chosenLanguage()));

/** The folders that this page has loaded, which a change of language loads again. */
const parts = new Set<string>();
let latest: Promise<unknown> = Promise.resolve();

/** Loads take turns, so that a part is never added to a language that is on its way out. */
function inTurn(load: () => Promise<void>): Promise<void> {
  const result = latest.then(load);
  latest = result.catch(() => {});
  return result;
}

function loadWords(...wanted: string[]): Promise<void> {
  return inTurn(async () => {
    const lacking = wanted.filter((part) => !parts.has(part));
    await fill(catalogue.peek(), lacking);
    for (const part of lacking) parts.add(part);
  });
}

/** A lazy module, once its words have come too, and any that the page has asked for meanwhile. */
export async function withWords<T>(module: Promise<T>, ...wanted: string[]): Promise<T> {
  await Promise.all([module, loadWords(...wanted)]);
  await latest;
  return module;
}

/** If it fails, the page stays in the language that it has. */
export function showLanguage(language: string): Promise<void> {
  return inTurn(async () => {
    if (language === catalogue.peek().language) return;
    const next = emptyCatalogue(language);
    await fill(next, [...parts]);
    catalogue.value = next;
  });
}

/** Resolves once the page can be drawn. */
export function startLanguage(...wanted: string[]): Promise<void> {
  catalogue.subscribe(({ language }) => {
    document.documentElement.lang = language;
  });
  onLanguageChosenElsewhere(() => showLanguage(chosenLanguage()).catch(() => {}));
  return loadWords("common", ...wanted);
}

async function fill(target: Catalogue, wanted: string[]): Promise<void> {
  const sources = wanted.map((part) => sourceOf(target.language, part));
  for (const source of await Promise.all(sources)) target.add(source);
}

async function sourceOf(language: string, part: string): Promise<string> {
  if (globalThis.exported) return globalThis.exported.words(language, part);
  const response = await fetch(`/assets/words-${BUILD_ID}/${language}/${part}.txt`);
  if (!response.ok) throw new Error(`${response.url} gave ${response.status}.`);
  return response.text();
}
