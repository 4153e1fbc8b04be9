import { mdiChevronLeft, mdiChevronRight, mdiPageFirst, mdiPageLast } from "@mdi/js";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../shell/controls";
import { say } from "../../shell/text";
import { step } from "../history";
import { past, view } from "../state";

/** The latest actions in plain words; while looking back, those up to the one on the board. */
export function Log() {
  const list = useRef<HTMLElement>(null);
  const { log } = view.value;
  const moment = past.value;
  const earlier = log.filter(({ number }) => moment === null || number < moment.actions);
  const shown = moment?.line ? [...earlier, moment.line] : earlier;
  const latest = shown.at(-1)?.number;

  useLayoutEffect(() => {
    const [box, entry] = [list.current, list.current?.querySelector("li:last-child")];
    if (!box || !entry) return;
    box.scrollTo(0, box.scrollHeight);
    // An entry that is too long for the box shows its start, which is the move.
    const hidden = box.getBoundingClientRect().top - entry.getBoundingClientRect().top;
    if (hidden > 0) box.scrollBy(0, -hidden);
  }, [latest]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <section ref={list} class="log scrolls" aria-label="Game log" tabIndex={0}>
      {shown.length === 0 ? (
        <p class="idle">What happens will be told here.</p>
      ) : (
        <ol>
          {shown.map(({ number, side, story }) => (
            <li key={number} class={side} value={number}>
              {say(story)}
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}

export function HistoryButtons() {
  const isAtStart = (past.value?.actions ?? view.value.actions) === 0;
  const isOff = (by: number) => (by < 0 ? isAtStart : past.value === null);
  const button = (icon: string, label: string, by: number) => (
    <Button icon={icon} label={label} isOff={isOff(by)} onClick={() => step(by)} />
  );
  return (
    <div class="row history">
      {button(mdiPageFirst, "First position", -Infinity)}
      {button(mdiChevronLeft, "Step back", -1)}
      {button(mdiChevronRight, "Step forward", 1)}
      {button(mdiPageLast, "Back to the present", Infinity)}
    </div>
  );
}
