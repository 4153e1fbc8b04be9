/** Loads the folders of the catalogue that a page needs, in the player's language alone. */

import { signal } from "@preact/signals";
import { oncePerKey } from "../shell/oncePerKey";
import { onAnyPress } from "../shell/presses";
import { isServerReachable } from "../shell/reachable";
import { chosenLanguage, localeOf, onLanguageChosenElsewhere } from "./languages";
import { Catalogue } from "./sentences";

const TIMEOUT_MS = 30_000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 5000;
const UNREACHABLE = { key: "page-unreachable", values: {} };

/** The server has been updated since it sent this page. */
class Outdated extends Error {}

const emptyCatalogue = (language: string) => new Catalogue(language, localeOf(language), insteadOf);

/** Whatever has put a message into words does so again when this changes. */
export const catalogue = signal(emptyCatalogue(chosenLanguage()));

/** The folders that this page has asked for, which a change of language loads again. */
const wanted = new Set<string>();
/** The language that was asked for last, which may still be loading. */
let coming = catalogue.peek();
let started: Promise<void> | undefined;

/** The folders that wait for the first press, or for the first message that needs them. */
let later: string[] = [];
const laterState = signal<"due" | "failing" | "loaded">("loaded");

/** Resolves once the page has the folders that it needs at `first`, and so can be drawn. */
export function startLanguage(folders: { first: string[]; later?: string[] }): Promise<void> {
  catalogue.subscribe(({ language }) => {
    document.documentElement.lang = language;
  });
  onLanguageChosenElsewhere(() => showLanguage(chosenLanguage()).catch(() => {}));
  later = ["later", ...(folders.later ?? [])];
  laterState.value = "due";
  onAnyPress(() => isServerReachable.peek() && loadLater());
  // A room's page has asked for its own folder already.
  started = load(["common", ...folders.first, ...wanted], (error) => {
    if (error instanceof Outdated) location.reload();
  });
  return started;
}

/** A lazy module, once its words have come too. */
export async function withWords<T>(module: Promise<T>, ...folders: string[]): Promise<T> {
  await Promise.all([module, load(folders)]);
  await started;
  return module;
}

/** If it fails, the page stays in the language that it has. */
export async function showLanguage(language: string): Promise<void> {
  const shown = catalogue.peek();
  const next = language === shown.language ? shown : emptyCatalogue(language);
  coming = next;
  // The page may ask for another folder meanwhile.
  for (let count = 0; next !== shown && count < wanted.size; ) {
    count = wanted.size;
    await fill(next, [...wanted]);
  }
  if (coming === next) catalogue.value = next;
}

/** It keeps trying until the server is back, and calls `onRetry` before each new try. */
async function load(folders: string[], onRetry?: (error: unknown) => void): Promise<void> {
  for (const folder of folders) wanted.add(folder);
  for (let wait = FIRST_RETRY_MS; ; wait = Math.min(2 * wait, LONGEST_RETRY_MS)) {
    try {
      return await fill(catalogue.peek(), folders);
    } catch (error) {
      await new Promise((resolve) => setTimeout(resolve, wait));
      onRetry?.(error);
    }
  }
}

async function loadLater(): Promise<void> {
  if (later.length === 0) return;
  await load(later.splice(0), () => {
    laterState.value = "failing";
  });
  laterState.value = "loaded";
}

/** Reading the state has the message put into words again when that changes. */
function insteadOf(key: string): string {
  if (laterState.value === "failing") return catalogue.value.format(UNREACHABLE);
  if (laterState.value === "due") {
    void loadLater();
    return "";
  }
  console.error(`No folder that this page has loaded has the key ${key}.`);
  return key;
}

/** Each catalogue's way to add a folder to itself, once. */
const adders = new WeakMap<Catalogue, (folder: string) => Promise<void>>();

async function fill(target: Catalogue, folders: string[]): Promise<void> {
  const add =
    adders.get(target) ??
    oncePerKey(async (folder) => target.add(await sourceOf(target.language, folder)));
  adders.set(target, add);
  await Promise.all(folders.map(add));
}

async function sourceOf(language: string, folder: string): Promise<string> {
  if (globalThis.exported) return globalThis.exported.words(language, folder);
  const url = `/assets/words-${BUILD_ID}/${language}/${folder}.txt`;
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (response.status === 404) throw new Outdated();
  if (!response.ok) throw new Error(`${url} gave ${response.status}.`);
  return response.text();
}
