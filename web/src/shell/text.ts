/** Puts messages into words, in the player's language. */

import type { Message } from "../generated/protocol";
import { catalogue } from "../text/loading";

export { capitalised } from "../text/sentences";

/** A string is shown as it is, in every language: it is a player's own text, or a square. */
export type Text = string | Message;

export type Sentences = Text | readonly Text[];

export function message(key: string, values: Message["values"] = {}): Message {
  return { key, values };
}

/** Several sentences are joined with spaces. */
export function say(text: Sentences): string {
  return [text]
    .flat()
    .map((each) => (typeof each === "string" ? each : catalogue.value.format(each)))
    .join(" ");
}

/** The words for a key. Call it while drawing, and keep no result: the language can change. */
export function t(key: string, values?: Message["values"]): string {
  return say(message(key, values));
}

/** A name or a note, with the capital and the full stop that its language gives a sentence. */
export function asSentence(words: Text): Message {
  return message("as-sentence", { words });
}

/** A failure that the player is told of, in its own words. */
export class PlayerError extends Error {
  constructor(readonly text: Text) {
    super(typeof text === "string" ? text : text.key);
  }
}

export function textOf(error: unknown): Text {
  if (error instanceof PlayerError) return error.text;
  return error instanceof Error ? error.message : String(error);
}
