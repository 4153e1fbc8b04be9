import { message, say } from "../../shell/text";
import { lookAt } from "../history";
import { shownActions, view } from "../state";
import { judgements } from "./judgements";

const QUARTERS = [0, 1, 2, 3, 4];

/** White's chances after each action. The light part is White's share. */
export function Graph() {
  const [all, length] = [judgements.value, Math.max(1, view.value.actions)];
  const chances = [...all.map(({ before }) => before), ...all.slice(-1).map(({ after }) => after)];
  const across = (actions: number) => (100 * actions) / length;
  const line = chances.map((white, actions) => `${across(actions)},${100 - white}`).join(" ");
  const told = QUARTERS.flatMap((quarter) => {
    const white = chances[Math.round((quarter * length) / 4)];
    return white === undefined ? [] : message("review-graph-point", { quarter, chances: white });
  });
  const label = say([message("review-graph"), ...told]);
  const seek = ({ currentTarget, clientX }: MouseEvent) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    void lookAt(Math.round((length * (clientX - left)) / width));
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the move list and [ and ] go to the same positions.
    <div class="graph" role="img" aria-label={label} onClick={seek}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <rect class="black" width={across(all.length)} height="100" />
        <polygon class="white" points={`0,100 ${line} ${across(all.length)},100`} />
        <path class="level" d="M0 50H100" />
        <path class="cursor" d={`M${across(shownActions.value)} 0V100`} />
      </svg>
      {all.map(
        ({ number, mark, after }) =>
          (mark === "mistake" || mark === "blunder") && (
            <i
              key={number}
              class={mark}
              style={{ left: `${across(number)}%`, bottom: `${chances[number] ?? after}%` }}
            />
          ),
      )}
    </div>
  );
}
