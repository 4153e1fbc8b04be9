/** Turns messages into one language's sentences. parlour/text/english.py does so for Python's errors. */

import { FluentBundle, FluentResource, type FluentValue } from "@fluent/bundle";
import type { Message } from "../generated/protocol";

type Values = Message["values"];
type Value = Values[string];

const LIST_STYLES: Record<string, Intl.ListFormatOptions> = {
  and: { type: "conjunction" },
  or: { type: "disjunction" },
};

export function capitalised(text: string): string {
  return text.replace(/^\p{P}*\p{L}/u, (start) => start.toUpperCase());
}

export class Catalogue {
  private readonly bundle: FluentBundle;
  private readonly lists: Map<string, Intl.ListFormat>;

  /**
   * `locale` is the language with the player's own region, which numbers and dates follow.
   * `instead` gives the words for a key that it lacks. A saved log may hold any key.
   */
  constructor(
    readonly language: string,
    readonly locale: string,
    private readonly instead = (key: string) => key,
  ) {
    // The English is British, whose lists have no comma before "and".
    const ofLists = language === "en" ? "en-GB" : language;
    this.lists = new Map(
      Object.entries(LIST_STYLES).map(([form, style]) => [
        form,
        new Intl.ListFormat(ofLists, style),
      ]),
    );
    const days = new Intl.DateTimeFormat(locale, { dateStyle: "long", timeZone: "UTC" });
    const functions = {
      CAP: ([text]: FluentValue[]) => capitalised(String(text?.valueOf())),
      DATE: ([day]: FluentValue[]) => days.format(new Date(String(day))),
    };
    this.bundle = new FluentBundle(locale, { useIsolating: false, functions });
  }

  /** `source` is Fluent. */
  add(source: string): void {
    this.bundle.addResource(new FluentResource(source));
  }

  /** A message with no such attribute gives its plain form, as one that is still in English must. */
  format({ key, values }: Message, attribute = ""): string {
    const entry = this.bundle.getMessage(key);
    if (!entry?.value) return this.instead(key);
    const pattern = entry.attributes[attribute] ?? entry.value;
    if (typeof pattern === "string") return pattern;
    // A name may have many forms, so only those that the sentence asks for are made.
    const variables = new Proxy(
      {},
      {
        getOwnPropertyDescriptor: (_, name: string) =>
          splitName(name, values) ? { configurable: true } : undefined,
        get: (_, name: string) => this.formOf(...(splitName(name, values) as [Value, string[]])),
      },
    );
    return this.bundle.formatPattern(pattern, variables, []);
  }

  private formOf(value: Value, suffixes: string[]): string | number {
    if (typeof value !== "object") return value;
    if ("key" in value) return this.format(value, suffixes[0]);
    const last = suffixes.at(-1) ?? "";
    if (last === "count") return value.length;
    const items = value.map((item) => String(this.formOf(item, suffixes)));
    return this.lists.get(last)?.format(items) ?? items.join(", ");
  }
}

/** `$pieces_a_and` is the value `pieces`, with the suffixes `a` and `and`. */
function splitName(name: string, values: Values): [Value, string[]] | undefined {
  const words = name.split("_");
  for (let length = words.length; length > 0; length--) {
    const value = values[words.slice(0, length).join("_")];
    if (value !== undefined) return [value, words.slice(length)];
  }
}
