import { useLayoutEffect, useRef } from "preact/hooks";
import type { Option } from "../../generated/chess";
import { Button } from "../../shell/controls";
import { message, say, t } from "../../shell/text";
import { centreOf, turned } from "../geometry";
import { act, isOwn, select } from "../input/picking";
import { closeQuestion, pointedOption, type Question, question } from "../input/selection";
import { pieceOn } from "../state";

/** Asks which of a square's actions is meant, or whether a costly one really is. */
export function QuestionCard() {
  const asked = question.value;
  return asked && <Card key={`${asked.square} ${asked.warning !== undefined}`} {...asked} />;
}

function outcomeOf({ losses, consequences }: Option): string {
  return say([...losses, ...consequences]);
}

function Card({ square, options, warning }: Question) {
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // A warning starts on Cancel, so that a double press doesn't go through it.
    const first = warning ? "button:last-child" : "button";
    card.current?.querySelector<HTMLElement>(first)?.focus({ preventScroll: true });
  }, [warning]);

  const shown = pointedOption.value ?? options[0];
  const lead = warning ?? (options.length > 1 && message("question-which"));
  const friend = pieceOn(square);
  const point = (option: Option) => () => {
    pointedOption.value = option;
  };
  // It keeps to the other half of the board, clear of what the action would hit.
  const half = turned(centreOf(square)).y < 4 ? "low" : "high";
  return (
    <div ref={card} class={`question ${half}`} role="alertdialog" aria-labelledby="question-text">
      <p id="question-text">
        {lead && <strong>{say(lead)}</strong>} {options.length === 1 && shown && outcomeOf(shown)}
      </p>
      <div class="row">
        {options.map((option) => (
          <Button
            key={option.action}
            look={warning ? "danger" : "primary"}
            onClick={() => act(option.action, warning !== undefined)}
            onPointerEnter={point(option)}
            onFocus={point(option)}
          >
            {warning ? t("question-anyway", { action: option.label }) : say(option.label)}
            {options.length > 1 && <small>{outcomeOf(option)}</small>}
          </Button>
        ))}
        {isOwn(friend) && friend.piece.id !== shown?.piece && shown?.action !== "end" && (
          <Button onClick={() => select(friend)}>{t("question-select")}</Button>
        )}
        <Button onClick={closeQuestion}>{t("label-cancel")}</Button>
      </div>
    </div>
  );
}
