/** Loads the parts of the catalogue that a page needs, in the player's language alone. */

import { signal } from "@preact/signals";
import { onAnyPress } from "../shell/presses";
import { isServerReachable } from "../shell/reachable";
import { chosenLanguage, localeOf, onLanguageChosenElsewhere } from "./languages";
import { Catalogue } from "./sentences";

declare const BUILD_ID: string;

const UNREACHABLE = { key: "page-unreachable", values: {} };

const emptyCatalogue = (language: string) => new Catalogue(language, localeOf(language), insteadOf);

/** Whatever has put a message into words does so again when this changes. */
export const catalogue = signal(emptyCatalogue(chosenLanguage()));

/** The folders that this page has loaded, which a change of language loads again. */
const parts = new Set<string>();
let latest: Promise<unknown> = Promise.resolve();

/** The folders that wait for the first press, or for the first message that needs them. */
let later: string[] = [];
const laterState = signal<"due" | "failed" | "loaded">("loaded");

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

/** Resolves once the page has the folders that it needs at `first`, and so can be drawn. */
export function startLanguage(folders: { first: string[]; later?: string[] }): Promise<void> {
  catalogue.subscribe(({ language }) => {
    document.documentElement.lang = language;
  });
  onLanguageChosenElsewhere(() => showLanguage(chosenLanguage()).catch(() => {}));
  later = ["later", ...(folders.later ?? [])];
  laterState.value = "due";
  onAnyPress(() => isServerReachable.peek() && loadLater());
  return loadWords("common", ...folders.first);
}

function loadLater(): void {
  if (laterState.peek() === "loaded") return;
  void loadWords(...later)
    .then(
      () => "loaded" as const,
      () => "failed" as const,
    )
    .then((state) => {
      laterState.value = state;
    });
}

/** Reading the state has the message put into words again when that changes. */
function insteadOf(key: string): string {
  if (laterState.value === "loaded") return key;
  if (laterState.value === "failed") return catalogue.value.format(UNREACHABLE);
  loadLater();
  return "";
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
