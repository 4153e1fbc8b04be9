/** Turns messages into sentences. parlour/text/english.py does the same for Python's errors. */

import { FluentBundle, FluentResource } from "@fluent/bundle";
import type { Message } from "../generated/protocol";

/** A string is shown as it is, in every language: it is a player's own text, or a square. */
export type Text = string | Message;

export type Sentences = Text | readonly Text[];

type Value = Message["values"][string];
type Forms = Record<string, string | number>;

const LOCALE = "en-GB";
const COMMAS = new Intl.ListFormat(LOCALE, { type: "unit", style: "short" });
const AND = new Intl.ListFormat(LOCALE);
const OR = new Intl.ListFormat(LOCALE, { type: "disjunction" });

const bundle = new FluentBundle(LOCALE, { useIsolating: false });

/** Each game, and a room's page, adds its own folder of the catalogue, as the files' texts by their paths. */
export function addCatalogue(files: Record<string, { readonly default: string }>): void {
  for (const file of Object.values(files)) bundle.addResource(new FluentResource(file.default));
}

addCatalogue(
  import.meta.glob("../../../src/parlour/text/en/common/*.ftl", { eager: true, query: "?raw" }),
);

export function message(key: string, values: Message["values"] = {}): Message {
  return { key, values };
}

/** A failure that the player is told of, in its own words. */
export class PlayerError extends Error {
  constructor(readonly text: Text) {
    super(say(text));
  }
}

export function textOf(error: unknown): Text {
  if (error instanceof PlayerError) return error.text;
  return error instanceof Error ? error.message : String(error);
}

/** Several sentences are joined with spaces. */
export function say(text: Sentences): string {
  return [text]
    .flat()
    .map((each) => formsOf(each)[""])
    .join(" ");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Each way that a sentence can use the value, by the suffix that it adds to the name. */
function formsOf(value: Value): Forms {
  if (typeof value !== "object") return { "": value };
  if ("key" in value) return formsOfMessage(value);
  const items = value.map(say);
  return {
    "": COMMAS.format(items),
    _and: AND.format(items),
    _or: OR.format(items),
    _count: items.length,
  };
}

function formsOfMessage({ key, values }: Message): Forms {
  const entry = bundle.getMessage(key);
  // A saved log comes from a file, which may hold any key.
  if (!entry?.value) return { "": key };
  const variables: Forms = {};
  for (const [name, value] of Object.entries(values)) {
    for (const [suffix, form] of Object.entries(formsOf(value))) variables[name + suffix] = form;
  }
  const forms: Forms = { "": bundle.formatPattern(entry.value, variables, []) };
  for (const [name, pattern] of Object.entries(entry.attributes)) {
    forms[`_${name}`] = bundle.formatPattern(pattern, variables, []);
  }
  return forms;
}
