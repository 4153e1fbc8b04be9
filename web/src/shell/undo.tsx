/** A way back from a command that threw something away. It lasts until the player's next one. */

import { mdiClose } from "@mdi/js";
import { signal } from "@preact/signals";
import { Glyph } from "./controls";
import { type Sentences, say, t } from "./text";

interface Offer {
  readonly text: Sentences;
  readonly undo: () => unknown;
  readonly owner?: object;
}

const offer = signal<Offer | null>(null);

/** Call it once the command has been carried out. */
export function offerUndo(text: Sentences, undo: () => unknown, owner?: object): void {
  offer.value = { text, undo, owner };
}

/** Given an owner, it leaves anyone else's offer standing. */
export function withdrawUndo(owner?: object): void {
  if (owner === undefined || owner === offer.peek()?.owner) offer.value = null;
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
      <span>{say(shown.text)}</span>
      <button type="button" onClick={undo}>
        {t("label-undo")}
      </button>
      <button
        type="button"
        class="dismiss"
        aria-label={t("label-dismiss")}
        onClick={() => withdrawUndo()}
      >
        <Glyph path={mdiClose} />
      </button>
    </p>
  );
}
