/** Reads gamepads in the standard layout. A game plays by moving the focus and pressing it. */

import { signal } from "@preact/signals";
import type { Direction } from "./focus";
import { forgetPress, GAMEPAD_PRESS } from "./presses";

const STICK_THRESHOLD = 0.55;
const FIRST_REPEAT_MS = 380;
const REPEAT_MS = 130;

const BUTTONS = { a: 0, b: 1, x: 2, y: 3, leftBumper: 4, rightBumper: 5, start: 9 };

export interface Layout {
  readonly buttons: { readonly [Name in keyof typeof BUTTONS]?: () => unknown };
  /** The stick or the D-pad, which repeats while it is held. */
  readonly steer: (direction: Direction) => void;
}

export const hasGamepad = signal(false);

export function pressFocused(): void {
  const focused = document.activeElement;
  if (focused instanceof HTMLSelectElement) {
    // A script can't open a select's list, so each press takes its next entry.
    focused.selectedIndex = (focused.selectedIndex + 1) % focused.length;
    focused.dispatchEvent(new Event("change", { bubbles: true }));
  } else if (focused instanceof HTMLElement) {
    focused.click();
  }
}

function directionOf(pad: Gamepad): Direction | null {
  const held = (button: number) => Number(pad.buttons[button]?.pressed ?? false);
  const x = held(15) - held(14) || (pad.axes[0] ?? 0);
  const y = held(13) - held(12) || (pad.axes[1] ?? 0);
  if (Math.max(Math.abs(x), Math.abs(y)) < STICK_THRESHOLD) return null;
  return Math.abs(x) > Math.abs(y) ? { x: Math.sign(x), y: 0 } : { x: 0, y: Math.sign(y) };
}

/** Polls once a frame, and only while a pad is connected. */
export function watchGamepads({ buttons, steer }: Layout): void {
  const names = Object.keys(buttons) as (keyof typeof BUTTONS)[];
  let wasPressed: typeof names = [];
  let repeatAt: number | null = null;

  const poll = (now: number) => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    hasGamepad.value = pads.length > 0;
    if (!hasGamepad.value) return;
    requestAnimationFrame(poll);

    const pressed = names.filter((name) => pads.some((pad) => pad.buttons[BUTTONS[name]]?.pressed));
    for (const name of pressed.filter((each) => !wasPressed.includes(each))) {
      dispatchEvent(new Event(GAMEPAD_PRESS));
      if (name !== "a") forgetPress();
      buttons[name]?.();
    }
    wasPressed = pressed;

    const direction = pads.map(directionOf).find((each) => each !== null);
    if (!direction) {
      repeatAt = null;
    } else if (repeatAt === null || now >= repeatAt) {
      repeatAt = now + (repeatAt === null ? FIRST_REPEAT_MS : REPEAT_MS);
      forgetPress();
      steer(direction);
    }
  };

  const start = () => {
    if (!hasGamepad.peek() && "getGamepads" in navigator) poll(performance.now());
  };
  addEventListener("gamepadconnected", start);
  start();
}
