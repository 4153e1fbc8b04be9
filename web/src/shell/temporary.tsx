/** The ways out of a temporary table. */

import { mdiArrowLeft } from "@mdi/js";
import { returnToOwnGame } from "../storage/temporaryTables";
import { Button } from "./controls";
import { t } from "./text";

export function BackButton() {
  return (
    <Button
      look="quiet"
      data-single
      icon={mdiArrowLeft}
      label={t("label-back")}
      onClick={() => history.back()}
    />
  );
}

export function OwnGameButton() {
  return (
    <Button look="quiet" data-single onClick={returnToOwnGame}>
      {t("label-own-game")}
    </Button>
  );
}
