/** Puts an element inside a sentence, wherever the language has its place. */

import type { ComponentChild } from "preact";

/** The value to give a message in place of the element. No name can hold it. */
export const SLOT = "\u0000";

export function fillSlot(words: string, element: ComponentChild) {
  const [before, after] = words.split(SLOT);
  return (
    <>
      {before}
      {after !== undefined && element}
      {after}
    </>
  );
}
