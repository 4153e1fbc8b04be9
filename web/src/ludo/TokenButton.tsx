import type { Signal } from "@preact/signals";
import type { Guide } from "../generated/ludo";
import type { Controls } from "./controls";
import { MARGIN, spanOf } from "./geometry";
import type { Sprite } from "./sprites";
import { describeToken } from "./words";

interface Props {
  readonly guide: Guide;
  readonly sprite: Sprite;
  readonly controls: Controls;
  readonly focused: Signal<number | null>;
}

/** Lies unseen over one of the player's tokens, for the keyboard and for screen readers. */
export function TokenButton({ guide, sprite, controls, focused }: Props) {
  const { token, x, y, radius } = sprite;
  const share = (cells: number) => `${(100 * cells) / spanOf(guide)}%`;
  const canMove = controls.canMove(token);
  return (
    <button
      type="button"
      class="token"
      style={{ left: share(x + MARGIN), top: share(y + MARGIN), width: share(2.2 * radius) }}
      aria-label={describeToken(guide, sprite)}
      // Not `disabled`, which would drop the focus after every move.
      aria-disabled={!canMove}
      tabIndex={canMove ? 0 : -1}
      onClick={() => controls.move(token)}
      onFocus={() => {
        focused.value = token;
      }}
      onBlur={() => {
        focused.value = null;
      }}
    />
  );
}
