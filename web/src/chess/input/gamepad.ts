/** Plays by gamepad, in the standard layout, by moving the focus and pressing what has it. */

import { signal } from "@preact/signals";
import type { Point } from "../geometry";
import { step } from "../history";
import { goBack, modal } from "../modals/modal";
import { moveFocus } from "./focus";
import { cancel, eraseHere, hop } from "./keyboard";

const STICK_THRESHOLD = 0.55;
const FIRST_REPEAT_MS = 380;
const REPEAT_MS = 130;

export const hasGamepad = signal(false);

function confirm(): void {
  const focused = document.activeElement;
  if (focused instanceof HTMLSelectElement) {
    // A script can't open a select's list, so each press takes its next entry.
    focused.selectedIndex = (focused.selectedIndex + 1) % focused.length;
    focused.dispatchEvent(new Event("change", { bubbles: true }));
  } else if (focused instanceof HTMLElement) {
    focused.click();
  }
}

function outsideModals(run: () => void): () => void {
  return () => {
    if (modal.value === null) run();
  };
}

const BUTTONS = new Map<number, () => void>([
  [0, confirm],
  [1, () => (modal.value ? goBack() : cancel())],
  [2, outsideModals(eraseHere)],
  [3, outsideModals(hop)],
  [4, outsideModals(() => void step(-1))],
  [5, outsideModals(() => void step(1))],
  [
    9,
    () => {
      modal.value = modal.value ? null : { name: "options" };
    },
  ],
]);

function directionOf(pad: Gamepad): Point | null {
  const held = (button: number) => Number(pad.buttons[button]?.pressed ?? false);
  const x = held(15) - held(14) || (pad.axes[0] ?? 0);
  const y = held(13) - held(12) || (pad.axes[1] ?? 0);
  if (Math.max(Math.abs(x), Math.abs(y)) < STICK_THRESHOLD) return null;
  return Math.abs(x) > Math.abs(y) ? { x: Math.sign(x), y: 0 } : { x: 0, y: Math.sign(y) };
}

let wasPressed = new Set<number>();
let repeatAt: number | null = null;

/** Polls once a frame, and only while a pad is connected. */
function poll(now: number): void {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  hasGamepad.value = pads.length > 0;
  if (!hasGamepad.value) return;
  requestAnimationFrame(poll);

  const pressed = [...BUTTONS.keys()].filter((n) => pads.some((pad) => pad.buttons[n]?.pressed));
  for (const button of pressed) if (!wasPressed.has(button)) BUTTONS.get(button)?.();
  wasPressed = new Set(pressed);

  const direction = pads.map(directionOf).find((each) => each !== null);
  if (!direction) {
    repeatAt = null;
  } else if (repeatAt === null || now >= repeatAt) {
    repeatAt = now + (repeatAt === null ? FIRST_REPEAT_MS : REPEAT_MS);
    moveFocus(direction);
  }
}

export function watchGamepads(): void {
  const start = () => {
    if (!hasGamepad.value && "getGamepads" in navigator) poll(performance.now());
  };
  addEventListener("gamepadconnected", start);
  start();
}
