import type { ReadonlySignal } from "@preact/signals";
import type { Ref } from "preact";
import type { View } from "../generated/ludo";
import type { Controls } from "./controls";
import { SHADES } from "./palette";

interface Props {
  readonly view: View;
  readonly tumbling: ReadonlySignal<number | null>;
  readonly controls: Controls;
  readonly rollButton: Ref<HTMLButtonElement>;
  readonly onNewGame: () => void;
}

export function Hud({ view, tumbling, controls, rollButton, onNewGame }: Props) {
  const face = tumbling.value ?? view.die;
  return (
    <section class="hud" aria-label="Controls" style={{ "--seat": SHADES[view.turn].main }}>
      <div
        class={tumbling.value ? "die tumbling" : "die"}
        role="img"
        aria-label={view.die ? `The die shows ${view.die}` : "The die is not rolled"}
      >
        {face ?? "–"}
      </div>
      <div class="report">
        <h2 class="turn">{view.headline}</h2>
        <p class="status" role="status">
          {view.status}
        </p>
      </div>
      <div class="actions">
        <button
          ref={rollButton}
          type="button"
          class="gold"
          aria-disabled={!controls.canRoll.value}
          aria-keyshortcuts="Space"
          onClick={() => controls.roll()}
        >
          Roll dice
        </button>
        <button type="button" class="dark" onClick={onNewGame}>
          New game
        </button>
      </div>
      <p class="hint">A 1 or 6 brings a token out. Tap a highlighted token to move it.</p>
    </section>
  );
}
