import { useSignal } from "@preact/signals";
import { FILES, RANKS } from "../geometry";
import { hasGamepad } from "../input/gamepad";
import { offered, on, pointed, selected } from "../input/hand";
import { clickOn, pointerHandlers } from "../input/pointer";
import { board, capitalised, isFlipped, standingOn } from "../store";

const NAMES = RANKS.flatMap((rank) => FILES.map((file) => file + rank));

/** The 64 real buttons over the canvas. One of them at a time is a tab stop. */
export function Squares() {
  const cursor = useSignal("e2");
  return (
    <fieldset class="squares" aria-label="Chessboard" {...pointerHandlers}>
      {(isFlipped.value ? NAMES.toReversed() : NAMES).map((square) => {
        const standing = standingOn(square);
        const facts = [
          ...(board.value.walls.includes(square) ? ["wall"] : []),
          ...(standing?.notes ?? []),
          ...on(square, offered.value).map(({ label }) => label),
        ];
        return (
          <button
            key={square}
            type="button"
            class="square"
            data-square={square}
            tabIndex={square === cursor.value ? 0 : -1}
            aria-label={`${square}, ${standing?.name ?? "empty"}`}
            aria-description={facts.map(capitalised).join(". ") || undefined}
            aria-pressed={standing && standing.piece.id === selected.value}
            onClick={(event) => clickOn(square, event)}
            onFocus={({ currentTarget }) => {
              cursor.value = square;
              if (currentTarget.matches(":focus-visible") || hasGamepad.value)
                pointed.value = square;
            }}
            onBlur={() => {
              if (pointed.value === square) pointed.value = null;
            }}
          />
        );
      })}
    </fieldset>
  );
}
