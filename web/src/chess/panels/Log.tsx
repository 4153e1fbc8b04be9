import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ListedMove } from "../../generated/chess";
import { say, t } from "../../shell/text";
import { formatNumber } from "../../text/intl";
import { lookAt } from "../history";
import { moves } from "../moves";
import { shownActions, view } from "../state";
import { Move } from "./Move";

interface Props {
  /** What a review adds to an entry, and under the sentence of the chosen one. */
  readonly markOf?: (number: number) => ComponentChildren;
  readonly detail?: ComponentChildren;
}

/** One turn of each side. A turn with follow-ups has several actions. */
interface Row {
  readonly white: ListedMove[];
  readonly black: ListedMove[];
}

export function rowsOf(lines: readonly ListedMove[]): Row[] {
  const rows: Row[] = [];
  for (const line of lines) {
    const side = line.notation.side;
    const last = rows.at(-1);
    if (!last || (side === "white" && last.black.length > 0)) rows.push({ white: [], black: [] });
    rows.at(-1)?.[side].push(line);
  }
  return rows;
}

/** The whole game in short notation. The action that led to the board has its sentence under it. */
export function Log({ markOf, detail }: Props) {
  const list = useRef<HTMLElement>(null);
  const [lines, chosen] = [moves.value, shownActions.value];
  const told = lines[chosen - 1];

  useLayoutEffect(() => {
    const box = list.current;
    if (!box) return;
    const reveal = () => {
      const row = (
        box.querySelector("li:has(.story)") ?? box.querySelector("li")
      )?.getBoundingClientRect();
      const { top, bottom } = box.getBoundingClientRect();
      // A row that is too long for the box shows its start, which is the move.
      if (row) box.scrollBy(0, Math.min(row.top - top, Math.max(0, row.bottom - bottom)));
    };
    reveal();
    // The inspector takes its room from the list.
    const resizes = new ResizeObserver(reveal);
    resizes.observe(box);
    return () => resizes.disconnect();
  }, [told, lines.length]);

  const entry = ({ number, notation }: ListedMove) => (
    <button
      key={number}
      type="button"
      aria-current={number === chosen || undefined}
      tabIndex={number === Math.max(1, chosen) ? 0 : -1}
      onClick={() => lookAt(number)}
    >
      <span class="visually-hidden">{t("moves-side", { side: notation.side })} </span>
      <Move notation={notation} />
      {markOf?.(number)}
    </button>
  );
  return (
    <section
      ref={list}
      class={lines.length > 0 ? "log scrolls" : "log"}
      aria-label={t("moves-name")}
    >
      {lines.length === 0 ? (
        view.value.phase !== "over" && <p class="idle">{t("moves-idle")}</p>
      ) : (
        <ol>
          {rowsOf(lines).map(({ white, black }, row) => (
            <li key={row}>
              <small>{formatNumber(row + 1)}</small>
              <span>{white.map(entry)}</span>
              <span>{black.map(entry)}</span>
              {told && (white.includes(told) || black.includes(told)) && (
                <div class="story">
                  {say(told.story)}
                  {detail}
                </div>
              )}
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
