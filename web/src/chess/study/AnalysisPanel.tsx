import { mdiPencil, mdiUndo } from "@mdi/js";
import { useEffect } from "preact/hooks";
import type { EngineLine } from "../../generated/chess";
import { Button } from "../../shell/controls";
import { fillSlot, SLOT } from "../../shell/slot";
import { say, t } from "../../shell/text";
import { act } from "../input/picking";
import { Move } from "../panels/Move";
import { past, privateView, view } from "../state";
import { tell } from "../table";
import { bestLines, followBestLines, LINES } from "./bestLines";
import { scoreOf } from "./engineScore";
import { openBoard } from "./opening";
import { PositionButtons } from "./PositionButtons";

export function AnalysisPanel() {
  useEffect(followBestLines, []);
  const found = bestLines.value;
  const ending = past.value ? null : view.value.ending;
  const [best] = found?.isFinal ? found.lines : [];
  const takeBack = () => tell({ type: "undo" }, { repeats: true });
  return (
    <section class="controls study analysis" aria-label={t("analysis-name")}>
      {/* Each row is there from the start, so that the engine's reports move nothing. */}
      <ol class="lines" aria-label={t("analysis-lines")}>
        {Array.from({ length: LINES }, (_, place) => (
          <li key={place}>{found?.lines[place] && <Line {...found.lines[place]} />}</li>
        ))}
      </ol>
      <p class="note reason" aria-live="polite">
        {best?.moves[0] && (
          <span class="visually-hidden">
            {fillSlot(
              t("analysis-best", { move: SLOT, score: scoreOf(best) }),
              <Move notation={best.moves[0]} />,
            )}{" "}
          </span>
        )}
        {say(ending ? [ending.headline] : (best?.reason ?? []))}
        {!ending && !best && <span aria-hidden="true">{t("analysis-thinking")}</span>}
      </p>
      <div class="row position-buttons">
        <Button icon={mdiUndo} isOff={!privateView.value.can_undo} onClick={takeBack}>
          {t("play-take-back")}
        </Button>
        <Button icon={mdiPencil} data-single onClick={() => openBoard("editor")}>
          {t("analysis-edit")}
        </Button>
      </div>
      <PositionButtons />
    </section>
  );
}

/** Pressing it plays its first action. */
function Line(line: EngineLine) {
  const { action, moves } = line;
  const isOff = past.value !== null;
  return (
    <button type="button" aria-disabled={isOff} onClick={() => isOff || act(action, true)}>
      <b>{scoreOf(line)}</b>
      {moves.map((notation, place) => (
        <Move key={place} notation={notation} />
      ))}
    </button>
  );
}
