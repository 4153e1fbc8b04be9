/** What each of a gamepad's buttons does. */

import { moveFocus } from "../../shell/focus";
import { type Layout, pressFocused } from "../../shell/gamepad";
import { step } from "../history";
import { goBack, modal, OPTIONS } from "../modals/modal";
import { view } from "../state";
import { focusBoard, switchFocus } from "./focus";
import { cancel, drawHere, eraseHere } from "./keyboard";

function outsideModals(run: () => unknown) {
  return () => modal.value === null && run();
}

export const GAMEPAD: Layout = {
  steer: (direction) => moveFocus(direction, focusBoard),
  buttons: {
    a: pressFocused,
    b: () => (modal.value ? goBack() : cancel()),
    x: outsideModals(() => (view.value.phase === "setup" ? eraseHere() : drawHere())),
    y: outsideModals(switchFocus),
    leftBumper: outsideModals(() => step(-1)),
    rightBumper: outsideModals(() => step(1)),
    start: () => {
      modal.value = modal.value ? null : { name: OPTIONS };
    },
  },
};
