import {
  mdiChevronLeft,
  mdiChevronRight,
  mdiPageFirst,
  mdiPageLast,
  mdiPause,
  mdiPlay,
} from "@mdi/js";
import { Button } from "../../shell/controls";
import { t } from "../../shell/text";
import { replay, replaying, step, stopReplay } from "../history";
import { past, shownActions, view } from "../state";

export function HistoryButtons() {
  const isOff = (by: number) => (by < 0 ? shownActions.value === 0 : past.value === null);
  const button = (icon: string, label: string, by: number) => (
    <Button icon={icon} label={label} isOff={isOff(by)} onClick={() => step(by)} />
  );
  const isReplaying = replaying.value !== null;
  return (
    <div class="row history">
      {button(mdiPageFirst, t("step-first"), -Infinity)}
      {button(mdiChevronLeft, t("step-back"), -1)}
      {view.value.phase === "over" && (
        <Button
          icon={isReplaying ? mdiPause : mdiPlay}
          label={isReplaying ? t("step-pause") : t("label-replay")}
          onClick={isReplaying ? stopReplay : replay}
        />
      )}
      {button(mdiChevronRight, t("step-forward"), 1)}
      {button(mdiPageLast, t("step-last"), Infinity)}
    </div>
  );
}
