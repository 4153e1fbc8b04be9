/** A way back from a command that threw something away. It lasts until the player's next one. */

import { mdiClose } from "@mdi/js";
import { signal } from "@preact/signals";
import { Glyph } from "./controls";

const offer = signal<{ readonly text: string; readonly undo: () => unknown } | null>(null);

/** Call it once the command has been carried out. */
export function offerUndo(text: string, undo: () => unknown): void {
  offer.value = { text, undo };
}

export function isOffered(undo: () => unknown): boolean {
  return offer.peek()?.undo === undo;
}

export function withdrawUndo(): void {
  offer.value = null;
}

export function UndoOffer() {
  const shown = offer.value;
  if (shown === null) return null;
  const undo = () => {
    withdrawUndo();
    shown.undo();
  };
  return (
    <p class="notice undo-offer" aria-live="polite">
      <span>{shown.text}</span>
      <button type="button" onClick={undo}>
        Undo
      </button>
      <button type="button" class="dismiss" aria-label="Dismiss" onClick={withdrawUndo}>
        <Glyph path={mdiClose} />
      </button>
    </p>
  );
}
