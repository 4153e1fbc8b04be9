/** What a status does to a token's outline. Each has a shape of its own, so none needs its colour. */

import { circle, Haloed } from "./units";

/** These are around a piece of one square, which is 100 wide. */
export const SHIELD_OUTLINE = "M0-49Q22-40 44-41V2Q44 34 0 52Q-44 34-44 2V-41Q-22-40 0-49z";
const ICE = "M-46-34l12-12h68l12 12v60l-7 22l-7-14l-8 12l-8-9h-30l-9 11l-7-14l-8 13l-8-21z";
const GLINTS = "M-38-22l16-16M27 27l11-11";

const OUTLINES = {
  shield: SHIELD_OUTLINE,
  /** A bolt on either side. */
  stun: "M-34-34l-14 30l13-2l-11 36M34 34l14-30l-13 2l11-36",
  /** A ring of thorns. */
  curse: ringOf(12, 39, 50),
  /** A halo. */
  pacified: "M-27-41a27 7 0 1 0 54 0a27 7 0 1 0-54 0",
};

function ringOf(thorns: number, inner: number, outer: number): string {
  const corners = Array.from({ length: 2 * thorns }, (_, corner) => {
    const [angle, radius] = [(Math.PI * corner) / thorns, corner % 2 ? inner : outer];
    return `${radius * Math.sin(angle)} ${radius * Math.cos(angle)}`;
  });
  return `M${corners.join("L")}z`;
}

type Status = keyof typeof OUTLINES | "frozen";

interface Props {
  readonly state: Readonly<Record<Status, boolean | number>>;
  readonly size: number;
}

export function Statuses({ state, size }: Props) {
  const names = Object.keys(OUTLINES) as (keyof typeof OUTLINES)[];
  return (
    <g transform={`scale(${size})`}>
      {state.frozen && (
        <g class="marker outline is-frozen">
          {/* Its middle is clear, so that the piece and its side can still be read. */}
          <path class="frost" d={ICE + circle(29)} />
          <Haloed d={ICE + GLINTS} />
        </g>
      )}
      {names
        .filter((name) => state[name])
        .map((name) => (
          <g key={name} class={`marker outline is-${name}`}>
            <Haloed d={OUTLINES[name]} />
          </g>
        ))}
    </g>
  );
}
