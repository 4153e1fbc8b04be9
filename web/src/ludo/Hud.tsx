import type { View } from "../generated/ludo";
import type { Controls } from "./controls";
import { SHADES } from "./palette";
import { Swatch } from "./Swatch";
import type { Stage } from "./stage";
import { describeCaptures } from "./words";

/** The characters that there is room for at full size. */
const ROOMY = { headline: 24, status: 90 };

interface Props {
  readonly view: View;
  readonly stage: Stage;
  readonly controls: Controls;
}

export function Hud({ view, stage, controls }: Props) {
  const { tumbling, refusal } = stage;
  const face = tumbling.value ?? view.die;
  const status = refusal.value ?? view.status;
  const captures = describeCaptures(view, controls.ownColours, stage.captures.value);
  const tidings = (!view.result && captures) || controls.online?.tidings;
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
          <span class={view.headline.length > ROOMY.headline ? "long" : undefined}>
            {view.headline}
          </span>
        </h2>
        {/* The bots change it faster than it can be spoken, so the announcer speaks for it. */}
        <p
          class={refusal.value ? "status refusal" : "status"}
          data-long={status.length > ROOMY.status}
          role="status"
          aria-live="off"
        >
          {status}
        </p>
      </div>
      <div class="actions">
        {controls.online ? (
          <button type="button" class="dark" onClick={() => controls.open("online")}>
            Room
          </button>
        ) : (
          <button
            type="button"
            class="dark"
            data-single
            aria-disabled={stage.isResultNew.value}
            onClick={() => controls.leaveResult(() => controls.newGame())}
          >
            New game
          </button>
        )}
        <button
          type="button"
          class="gold"
          aria-disabled={!controls.canRoll.value}
          aria-keyshortcuts="Space"
          onClick={() => controls.roll()}
        >
          Roll dice
        </button>
      </div>
      <div class="footnote">
        <p class={tidings ? "covered" : "hint"}>{view.instructions}</p>
        {tidings && <p class="hint tidings">{tidings}</p>}
      </div>
    </section>
  );
}
