import { effect } from "@preact/signals";
import { type Direction, moveFocus } from "../shell/focus";
import { hasGamepad, pressFocused, watchGamepads } from "../shell/gamepad";
import { focusRollButton, settled, showFirstPage, showPage, toggle } from "./controls";
import { movableTokens } from "./TokenButton";
import { openPage, stage } from "./table";

/** Whatever the game is waiting for: a token, another game, or a roll. */
function focusNextStep(): void {
  const next = movableTokens()[0] ?? document.querySelector<HTMLElement>(".result .gold");
  if (next) next.focus();
  else focusRollButton();
}

/** The focus follows the game, so that one button can play it. */
export function playByGamepad(): void {
  const steer = (direction: Direction) => {
    const tokens = openPage.value ? [] : movableTokens();
    if (tokens.length === 0) return moveFocus(direction, focusNextStep);
    const at = tokens.indexOf(document.activeElement as HTMLElement);
    tokens.at((at + direction.x + direction.y) % tokens.length)?.focus();
  };
  watchGamepads({
    steer,
    buttons: {
      a: pressFocused,
      b: () => (openPage.value ? showPage(null) : stage.skip()),
      y: () => toggle("hints"),
      start: () => (openPage.value ? showPage(null) : showFirstPage()),
    },
  });
  effect(() => {
    document.body.dataset.gamepad = String(hasGamepad.value);
    const isDue = hasGamepad.value && !openPage.value && settled.value;
    // By the next frame, the page has caught up with the scene.
    if (isDue && isDue.phase !== "wait") requestAnimationFrame(focusNextStep);
  });
}
