import type { AlmanacEntry } from "../../generated/chess";
import { say, t } from "../../shell/text";
import { circle } from "../board/units";
import { lookFor } from "../looks";
import { FlatToken, Tiles } from "../pictures";

const MARKS = {
  both: circle(0.2),
  move: circle(0.2),
  capture: "M-.19-.19l.38.38M.19-.19l-.38.38",
};

/** Where a piece reaches, with forward as up. */
export function Diagram({ entry }: { readonly entry: AlmanacEntry }) {
  const { diagram, size, zone } = entry;
  const extra = size - 1;
  const span = Math.max(
    2,
    ...diagram.flatMap(({ file, rank }) => [-file, file - extra, rank, -rank - extra]),
  );
  const width = 2 * span + size;
  const look = lookFor(entry, entry.group === "neutral" ? "neutral" : "white");
  const marks = [...new Set(diagram.flatMap(({ mark }) => mark ?? []))];
  return (
    <figure class="diagram">
      <svg viewBox={`${-span - 0.5} ${-span - 0.5} ${width} ${width}`} role="img">
        <title>{t("diagram-title", { kind: entry.name })}</title>
        <g transform={`translate(${-span - 0.5} ${-span - 0.5})`}>
          <Tiles count={width} />
        </g>
        {diagram.map(({ file, rank, mark, is_zone }) => (
          <g key={`${file} ${rank}`} transform={`translate(${file} ${-rank})`}>
            {is_zone && <Zone />}
            {mark && <path class={mark} d={MARKS[mark]} />}
          </g>
        ))}
        <g transform={`translate(${extra / 2} ${extra / 2}) scale(${0.44 * size})`}>
          <FlatToken look={look} />
        </g>
      </svg>
      <figcaption class="row">
        {marks.map((mark) => (
          <span key={mark}>
            <svg viewBox="-.35 -.35 .7 .7" aria-hidden="true">
              <path class={mark} d={MARKS[mark]} />
            </svg>
            {t("diagram-mark", { mark })}
          </span>
        ))}
        {zone && (
          <span>
            <svg viewBox="-.5 -.5 1 1" aria-hidden="true">
              <Zone />
            </svg>
            {say(zone)}
          </span>
        )}
      </figcaption>
    </figure>
  );
}

function Zone() {
  return <rect class="zone" x="-.43" y="-.43" width=".86" height=".86" rx=".12" />;
}
