/** What an export says before a game's page has loaded, or over it. */

import { chosenLanguage, localeOf } from "../text/languages";
import { Catalogue } from "../text/sentences";

declare const SPLASH_WORDS: Record<string, string>;

let catalogue: Catalogue | undefined;

document.documentElement.lang = chosenLanguage();

/** It follows the page's `lang`, which the game's own script changes with the language. */
export function t(key: string): string {
  const language = document.documentElement.lang;
  if (catalogue?.language !== language) {
    catalogue = new Catalogue(language, localeOf(language));
    catalogue.add(SPLASH_WORDS[language] ?? "");
  }
  return catalogue.format({ key, values: {} });
}
