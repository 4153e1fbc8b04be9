/** What an export says before a game's page has loaded, or over it. */

import { chosenLanguage, localeOf } from "../text/languages";
import { Catalogue } from "../text/sentences";

declare const SPLASH_WORDS: Record<string, string>;

/** It looks the language up each time, since the game's page may have changed that. */
export function t(key: string): string {
  const language = chosenLanguage();
  const catalogue = new Catalogue(language, localeOf(language));
  catalogue.add(SPLASH_WORDS[language] ?? "");
  return catalogue.format({ key, values: {} });
}
