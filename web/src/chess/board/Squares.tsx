import { useSignal } from "@preact/signals";
import { hasGamepad } from "../../shell/gamepad";
import { say } from "../../shell/text";
import { FILES, RANKS } from "../geometry";
import { clickOn, pointerHandlers } from "../input/pointer";
import { offered, on, pointed, selected } from "../input/selection";
import { board, capitalised, isFlipped, pieceOn } from "../state";

const NAMES = RANKS.flatMap((rank) => FILES.map((file) => file + rank));

/** The 64 real buttons over the canvas. One of them at a time is a tab stop. */
export function Squares() {
  const cursor = useSignal("e2");
  return (
    <fieldset class="squares" aria-label="Chessboard" {...pointerHandlers}>
      {(isFlipped.value ? NAMES.toReversed() : NAMES).map((square) => {
        const occupant = pieceOn(square);
        const facts = [
          ...(board.value.walls.includes(square) ? ["wall"] : []),
          ...(occupant?.notes ?? []),
          ...on(square, offered.value).map(({ label }) => label),
        ];
        return (
          <button
            key={square}
            type="button"
            class="square"
            data-square={square}
            tabIndex={square === cursor.value ? 0 : -1}
            aria-label={`${square}, ${say(occupant?.name ?? "empty")}`}
            aria-description={facts.map(say).map(capitalised).join(". ") || undefined}
            aria-pressed={occupant && occupant.piece.id === selected.value}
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
