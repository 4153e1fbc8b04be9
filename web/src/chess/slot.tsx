import type { ComponentChildren } from "preact";

/** A message's value that stands for markup, so that its sentence can stay whole. */
export const SLOT = "\uFFFC";

export function fillSlot(sentence: string, markup: ComponentChildren): ComponentChildren {
  const [before, after] = sentence.split(SLOT);
  return (
    <>
      {before}
      {markup}
      {after}
    </>
  );
}
