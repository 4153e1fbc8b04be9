/** Where the focus goes between the board and the controls. */

import { isVisible } from "../../shell/focus";

export function focusBoard(): void {
  document.querySelector<HTMLElement>(".square[tabindex='0']")?.focus({ preventScroll: true });
}

export function isOnBoard(element: Element | null = document.activeElement): boolean {
  return element?.classList.contains("square") ?? false;
}

export function focusControls(): void {
  const first = ".question button, .ending button, .palette button, .controls button";
  const all = [...document.querySelectorAll<HTMLElement>(first)];
  all.find(isVisible)?.focus();
}
