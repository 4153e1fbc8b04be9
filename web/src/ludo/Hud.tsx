import { mdiClose } from "@mdi/js";
import type { ComponentChildren } from "preact";
import { Button } from "../shell/controls";
import { lazyComponent, NotLoaded, onDemand } from "../shell/lazy";
import { message, say, t } from "../shell/text";
import { canRoll, focusRollButton, leaveResult, newGame, roll } from "./controls";
import { Die } from "./Die";
import { describeCaptures } from "./descriptions";
import { SHADES } from "./palette";
import { RoomNote } from "./room";
import { Swatch } from "./Swatch";
import type { SceneProps } from "./scene";
import { playback, room, settings, stage } from "./table";
import { waitingText } from "./waiting";

/** The characters that there is room for at full size. */
const SHORT = { headline: 23, status: 90 };

const Playback = lazyComponent(
  onDemand(() => import("./Playback")),
  "Playback",
  NotLoaded,
);

const noteOf = (note: ComponentChildren) => <p class="status-note">{note}</p>;

export function Hud({ scene }: SceneProps) {
  const { view } = scene;
  const { refusal } = stage;
  const headline = say(room?.view.value?.is_paused ? message("ludo-paused") : scene.headline);
  const status = say(waitingText.value || (refusal.value ?? scene.status));
  const captures = view.result ? "" : describeCaptures(scene, stage.captures.value);
  const isRisky = scene.choices.some(({ threats }) => threats.length > 0);
  const isOffering = stage.autoMove.isShown.value;
  const news = isOffering ? (
    <AutoMoveNote isOn={scene.preferences.auto_move} />
  ) : (
    captures || (isRisky && t("ludo-danger-key"))
  );
  const watching = playback.value ? message("ludo-replaying") : message("ludo-watching");
  const instructions = scene.isWatching ? watching : view.instructions;
  return (
    <section
      class="panel hud"
      aria-label={t("ludo-controls")}
      style={{ "--seat": SHADES[scene.colour].main }}
    >
      <Die die={view.die} />
      <div class="report">
        <h2 class="media turn">
          <Swatch colour={scene.colour} />
          <span class={headline.length > SHORT.headline ? "long" : undefined}>{headline}</span>
        </h2>
        {/* The bots change it faster than it can be spoken, so the announcer speaks for it. */}
        <p
          class={waitingText.value || refusal.value ? "status alerting" : "status"}
          data-long={status.length > SHORT.status}
          role="status"
          aria-live="off"
        >
          {status}
        </p>
      </div>
      {playback.value ? <Playback {...playback.value} /> : <Actions />}
      <div class="footnote">
        <p class="instructions">{say(instructions)}</p>
        {room ? (
          <RoomNote room={room} news={news}>
            {noteOf}
          </RoomNote>
        ) : (
          news && noteOf(news)
        )}
      </div>
    </section>
  );
}

function Actions() {
  return (
    <div class="actions">
      {!room && (
        <button
          type="button"
          class="dark"
          data-single
          aria-disabled={stage.isResultNew.value}
          onClick={() => leaveResult(newGame)}
        >
          {t("label-new-game")}
        </button>
      )}
      <button
        type="button"
        class="gold"
        aria-disabled={!canRoll.value}
        aria-keyshortcuts="Space"
        onClick={roll}
      >
        {t("ludo-roll-dice")}
      </button>
    </div>
  );
}

function AutoMoveNote({ isOn }: { readonly isOn: boolean }) {
  if (isOn) return t("ludo-auto-move-is-on");
  const answer = (isWanted: boolean) => () => {
    focusRollButton();
    if (isWanted) void settings.prefer({ auto_move: true });
    else stage.autoMove.withdraw();
  };
  return (
    <span class="offer" aria-live="polite">
      {t("ludo-auto-move-offer")}
      <Button look="primary" onClick={answer(true)}>
        {t("ludo-auto-move")}
      </Button>
      <Button look="quiet" icon={mdiClose} label={t("ludo-no-thanks")} onClick={answer(false)} />
    </span>
  );
}
