/** Asks the browser never to clear this site's storage by itself. */

import { signal } from "@preact/signals";

/** Whether it may do so all the same. */
export const mayBeCleared = signal(false);

let hasAsked = false;

/** Firefox puts the question to the player, so it waits until they have something to keep. */
export async function askToPersist(): Promise<void> {
  if (hasAsked) return;
  hasAsked = true;
  // Plain HTTP has no `storage`, and so no way to ask.
  mayBeCleared.value = !(await navigator.storage?.persist().catch(() => false));
}
