import { mdiTrophy } from "@mdi/js";
import { Glyph } from "../../shell/controls";
import { hasGamepad } from "../../shell/gamepad";
import { say, t } from "../../shell/text";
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
            <strong>{say(first.name)}</strong>{" "}
            {first.unlocks && `· ${t("toast-unlocked", { kind: first.unlocks })}`}
          </span>
        </p>
      )}
    </div>
  );
}

const HINTS = [
  ["✚", "gamepad-move"],
  ["A", "gamepad-pick"],
  ["B", "label-back"],
  ["X", "gamepad-erase"],
  ["Y", "gamepad-switch"],
  ["LB RB", "gamepad-history"],
  ["Start", "label-options"],
] as const;

export function GamepadHints() {
  if (!hasGamepad.value) return null;
  return (
    <ul class="row gamepad-hints" aria-label={t("gamepad-name")}>
      {HINTS.map(([button, meaning]) => (
        <li key={button}>
          <kbd>{button}</kbd> {t(meaning)}
        </li>
      ))}
    </ul>
  );
}
