import "./playback.css";
import {
  mdiChevronLeft,
  mdiChevronRight,
  mdiPageFirst,
  mdiPageLast,
  mdiPause,
  mdiPlay,
} from "@mdi/js";
import type { Playback as State } from "../generated/ludo";
import { Button } from "../shell/controls";
import { t } from "../shell/text";
import { store } from "./table";

/** The controls of a replay. */
export function Playback({ actions, length, is_playing }: State) {
  const seek = (to: number) => store.tell({ type: "seek", actions: to });
  const button = (icon: string, label: string, to: number) => (
    <Button
      icon={icon}
      label={label}
      isOff={to === actions || to < 0 || to > length}
      onClick={() => seek(to)}
    />
  );
  return (
    <div class="playback">
      <div class="row">
        {button(mdiPageFirst, t("step-first"), 0)}
        {button(mdiChevronLeft, t("step-back"), actions - 1)}
        <Button
          icon={is_playing ? mdiPause : mdiPlay}
          label={t(is_playing ? "step-pause" : "label-replay")}
          data-playing={is_playing}
          onClick={() => store.tell({ type: "set-playing", is_playing: !is_playing })}
        />
        {button(mdiChevronRight, t("step-forward"), actions + 1)}
        {button(mdiPageLast, t("step-last"), length)}
      </div>
      <input
        type="range"
        aria-label={t("ludo-replay-place")}
        aria-valuetext={t("ludo-replay-action", { actions, length })}
        max={length}
        value={actions}
        // Or the replay would pull it from under the finger.
        onPointerDown={() => is_playing && store.tell({ type: "set-playing", is_playing: false })}
        onChange={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
