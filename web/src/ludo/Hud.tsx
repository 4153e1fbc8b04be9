import type { ReadonlySignal } from "@preact/signals";
import type { View } from "../generated/ludo";
import type { Controls } from "./controls";
import { SHADES } from "./palette";
import { Swatch } from "./Swatch";

/** The characters that a headline has room for at its full size. */
const ROOMY = 24;

interface Props {
  readonly view: View;
  readonly tumbling: ReadonlySignal<number | null>;
  readonly controls: Controls;
}

export function Hud({ view, tumbling, controls }: Props) {
  const face = tumbling.value ?? view.die;
  const tidings = controls.online?.tidings;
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
        <h2 class="turn">
          <Swatch view={view} colour={view.turn} />
          <span class={view.headline.length > ROOMY ? "long" : undefined}>{view.headline}</span>
        </h2>
        {/* The bots change it faster than it can be spoken, so the announcer speaks for it. */}
        <p class="status" role="status" aria-live="off">
          {view.status}
        </p>
      </div>
      <div class="actions">
        <button
          type="button"
          class="gold"
          aria-disabled={!controls.canRoll.value}
          aria-keyshortcuts="Space"
          onClick={() => controls.roll()}
        >
          Roll dice
        </button>
        {controls.online ? (
          <button type="button" class="dark" onClick={() => controls.open("online")}>
            Room
          </button>
        ) : (
          <button type="button" class="dark" onClick={() => controls.newGame()}>
            New game
          </button>
        )}
      </div>
      <p class={tidings ? "hint tidings" : "hint"}>{tidings || view.instructions}</p>
    </section>
  );
}
