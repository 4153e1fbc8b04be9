/** Where the focus goes between the board and the controls. */

import { isVisible } from "../../shell/focus";

export function focusBoard(): void {
  document.querySelector<HTMLElement>(".square[tabindex='0']")?.focus({ preventScroll: true });
}

/** Goes from the board to the controls, or back. */
export function switchFocus(): void {
  const controls = ".question button, .ending button, .palette button, .controls button";
  const first = [...document.querySelectorAll<HTMLElement>(controls)].find(isVisible);
  if (document.activeElement?.matches(".square")) first?.focus();
  else focusBoard();
}
