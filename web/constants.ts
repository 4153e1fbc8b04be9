import { languages } from "./catalogues.ts";

/** What every build writes into the scripts. */
export function constants(build: string): Record<string, string> {
  return { BUILD_ID: JSON.stringify(build), LANGUAGE_TAGS: JSON.stringify(languages()) };
}
