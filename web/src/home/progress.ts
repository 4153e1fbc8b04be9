/** What the player has begun, as the games last noted it. */

import { signal } from "@preact/signals";
import { hasUnfinished, whatsNext } from "../storage/whatsNext";

const read = () => ({
  ...whatsNext(),
  isUnfinished: { ludo: hasUnfinished("ludo"), chess: hasUnfinished("chess") },
});

export const progress = signal(read());

export function followProgress(): void {
  const update = () => {
    progress.value = read();
  };
  // Back may bring this page from the browser's cache, and another tab may play meanwhile.
  addEventListener("pageshow", update);
  addEventListener("storage", update);
}

/** A newcomer sees only the games. Whoever has begun these has probably come back for them. */
export function placeOfWhatsNext(): "first" | "last" | null {
  const { opponent, unfinished, streaks } = progress.value;
  const hasOpenedChess = streaks !== undefined;
  if (opponent || Object.keys({ ...unfinished, ...streaks }).length > 0) return "first";
  return hasOpenedChess ? "last" : null;
}
