import type { Notation } from "../../generated/chess";
import { Arrow } from "../board/Arrow";
import { strokeFor } from "../panels/Move";
import { isAnimating } from "../stage";
import { purpose, shownActions } from "../state";
import { bestLines } from "./bestLines";
import { chosenMoment, judgements, playedAt, reviewPage } from "./judgements";

/** The engine's choice, and in a key moment the action that was taken instead. */
export function StudyArrows() {
  if (isAnimating.value) return null;
  if (purpose.value === "analysis") return arrow("hint", bestLines.value?.lines[0]?.moves[0]);
  const isAtMoment = chosenMoment.value === shownActions.value + 1;
  if (!isAtMoment && reviewPage.value !== "moves") return null;
  const judgement = judgements.value[shownActions.value - (isAtMoment ? 0 : 1)];
  return (
    <g>
      {isAtMoment && judgement && arrow("played", playedAt(judgement))}
      {arrow("hint", judgement?.better?.moves[0])}
    </g>
  );
}

function arrow(look: string, notation: Notation | null | undefined) {
  const stroke = notation && strokeFor(notation);
  return stroke ? <Arrow class={look} {...stroke} /> : null;
}
