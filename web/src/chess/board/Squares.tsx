import { useState } from "preact/hooks";
import { hasGamepad } from "../../shell/gamepad";
import { asSentence, message, say, type Text, t } from "../../shell/text";
import { FILES, RANKS } from "../geometry";
import { describe, drawings } from "../input/drawing";
import { clickOn, pointerHandlers } from "../input/pointer";
import { premoveSquares } from "../input/premove";
import { offered, on, pointed, selected } from "../input/selection";
import { board, entryFor, exercise, isFlipped, pieceOn } from "../state";
import { prospect, threatsOf } from "../threats";

const NAMES = RANKS.flatMap((rank) => FILES.map((file) => file + rank));

/** In words, the markers that aren't the player's options. */
function marksOn(square: string): Text[] {
  const piece = prospect.value && entryFor(prospect.value.piece.kind).piece_name;
  const types = prospect.value?.squares.filter(([each]) => each === square) ?? [];
  const isPremove = premoveSquares.value.includes(square);
  return [
    ...types.map(([, type]) => message("page-could-do", { piece: piece ?? "", type })),
    ...(isPremove ? [message("page-premove-square", { square })] : []),
    ...(exercise.value?.targets.includes(square) ? [message("page-task-square")] : []),
    ...drawings.value.filter(({ from, to }) => from === square || to === square).map(describe),
  ];
}

/** The 64 real buttons over the canvas. One of them at a time is a tab stop. */
export function Squares() {
  const [lastFocused, setLastFocused] = useState<string | null>(null);
  const cursor = lastFocused ?? (isFlipped.value ? "e7" : "e2");
  return (
    <fieldset class="squares" aria-label={t("board-name")} {...pointerHandlers}>
      {(isFlipped.value ? NAMES.toReversed() : NAMES).map((square) => {
        const occupant = pieceOn(square);
        const facts = [
          ...(board.value.walls.includes(square) ? [message("board-wall")] : []),
          ...(occupant?.notes ?? []),
          ...on(square, offered.value).map(({ label }) => label),
          ...marksOn(square),
        ].map(asSentence);
        const threats = threatsOf(occupant?.piece.id).map(({ text }) => text);
        return (
          <button
            key={square}
            type="button"
            class="square"
            data-square={square}
            tabIndex={square === cursor ? 0 : -1}
            aria-label={
              occupant
                ? t("board-square", { square, piece: occupant.name })
                : t("board-square-empty", { square })
            }
            aria-description={say([...facts, ...threats]) || undefined}
            aria-pressed={occupant && occupant.piece.id === selected.value}
            onClick={(event) => clickOn(square, event)}
            onFocus={({ currentTarget }) => {
              setLastFocused(square);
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
