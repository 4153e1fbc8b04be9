import { mdiRotate3dVariant } from "@mdi/js";
import { Button } from "../../shell/controls";
import { t } from "../../shell/text";
import { opens } from "../modals/modal";
import { facing, isTurned } from "../state";
import { openBoard } from "./opening";

/** What the analysis board and the editor can both do with their position. */
export function PositionButtons() {
  const turn = () => {
    isTurned.value = !isTurned.value;
  };
  return (
    <div class="row position-buttons">
      <Button data-single onClick={() => openBoard("practice")}>
        {t("analysis-play")} <small>{t("analysis-play-as", { side: facing.value })}</small>
      </Button>
      <Button icon={mdiRotate3dVariant} label={t("analysis-turn-board")} onClick={turn} />
      <Button onClick={opens("share")}>{t("label-share")}</Button>
    </div>
  );
}
