import { mdiTrophy } from "@mdi/js";
import { Glyph } from "../../shell/controls";
import { hasGamepad } from "../../shell/gamepad";
import { say } from "../../shell/text";
import { toasts } from "../presenter";

/** Achievements as they are earned, one at a time. Each leaves when its animation ends. */
export function Toasts() {
  const [first, ...rest] = toasts.value;
  return (
    <div class="toasts" aria-live="polite">
      {first && (
        <p
          key={first.name.key}
          class="notice toast"
          onAnimationEnd={() => {
            toasts.value = rest;
          }}
        >
          <Glyph path={mdiTrophy} />
          <span>
            <strong>{say(first.name)}</strong> {first.unlocks && `· ${say(first.unlocks)} unlocked`}
          </span>
        </p>
      )}
    </div>
  );
}

const HINTS = [
  ["✚", "Move"],
  ["A", "Pick"],
  ["B", "Back"],
  ["X", "Erase or draw"],
  ["Y", "Board or controls"],
  ["LB RB", "History"],
  ["Start", "Options"],
];

export function GamepadHints() {
  if (!hasGamepad.value) return null;
  return (
    <ul class="row gamepad-hints" aria-label="Gamepad buttons">
      {HINTS.map(([button, meaning]) => (
        <li key={button}>
          <kbd>{button}</kbd> {meaning}
        </li>
      ))}
    </ul>
  );
}
