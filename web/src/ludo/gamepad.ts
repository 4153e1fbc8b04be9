import { effect } from "@preact/signals";
import { type Direction, moveFocus } from "../shell/focus";
import { hasGamepad, pressFocused, watchGamepads } from "../shell/gamepad";
import { type Controls, focusRollButton } from "./controls";
import type { Stage } from "./stage";
import { movableTokens } from "./TokenButton";

/** Whatever the game is waiting for: a token, another game, or a roll. */
function focusNextStep(): void {
  const next = movableTokens()[0] ?? document.querySelector<HTMLElement>(".result .gold");
  if (next) next.focus();
  else focusRollButton();
}

/** The focus follows the game, so that one button can play it. */
export function playByGamepad(controls: Controls, stage: Stage): void {
  const steer = (direction: Direction) => {
    const tokens = controls.page.value ? [] : movableTokens();
    if (tokens.length === 0) return moveFocus(direction, focusNextStep);
    const at = tokens.indexOf(document.activeElement as HTMLElement);
    tokens.at((at + direction.x + direction.y) % tokens.length)?.focus();
  };
  watchGamepads({
    steer,
    buttons: {
      a: pressFocused,
      b: () => (controls.page.value ? controls.open(null) : stage.skip()),
      y: () => controls.toggle("hints"),
      start: () => (controls.page.value ? controls.open(null) : controls.openOptions()),
    },
  });
  effect(() => {
    document.body.dataset.gamepad = String(hasGamepad.value);
    const isDue = hasGamepad.value && !controls.page.value && controls.settled.value;
    // By the next frame, the page has caught up with the scene.
    if (isDue && isDue.phase !== "wait") requestAnimationFrame(focusNextStep);
  });
}
