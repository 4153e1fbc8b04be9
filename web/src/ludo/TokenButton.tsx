import type { Signal } from "@preact/signals";
import type { Guide } from "../generated/ludo";
import { canMove, move, settled } from "./controls";
import { describeToken } from "./descriptions";
import { MARGIN, spanOf } from "./geometry";
import type { Sprite } from "./sprites";

interface Props {
  readonly guide: Guide;
  readonly sprite: Sprite;
  readonly focused: Signal<number | null>;
}

export function movableTokens(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(".token[aria-disabled=false]")];
}

/** Lies unseen over one of the player's tokens, for the keyboard and for screen readers. */
export function TokenButton({ guide, sprite, focused }: Props) {
  const { token, x, y, radius } = sprite;
  const share = (cells: number) => `${(100 * cells) / spanOf(guide)}%`;
  const isMovable = canMove(token);
  // With nothing to choose, the first token still takes a Tab that was meant for one.
  const isTabStop = settled.value?.phase === "choose" ? isMovable : token === 1;
  return (
    <button
      type="button"
      class="token"
      style={{ left: share(x + MARGIN), top: share(y + MARGIN), width: share(2.2 * radius) }}
      aria-label={describeToken(guide, sprite)}
      // Not `disabled`, which would take no press, and so give no reason.
      aria-disabled={!isMovable}
      tabIndex={isTabStop ? 0 : -1}
      onClick={() => move(token)}
      onFocus={() => {
        focused.value = token;
      }}
      onBlur={() => {
        focused.value = null;
      }}
    />
  );
}
