/** The ways out of a temporary table. */

import { mdiArrowLeft } from "@mdi/js";
import { returnToOwnGame } from "../storage/temporaryTables";
import { Button } from "./controls";

export function BackButton() {
  return (
    <Button
      look="quiet"
      data-single
      icon={mdiArrowLeft}
      label="Back"
      onClick={() => history.back()}
    />
  );
}

export function OwnGameButton() {
  return (
    <Button data-single onClick={returnToOwnGame}>
      Your game
    </Button>
  );
}
