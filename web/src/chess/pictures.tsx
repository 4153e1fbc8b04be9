import type { AlmanacEntry, PieceState } from "../generated/chess";
import { isDark } from "./geometry";
import { ICON_SPAN, type Look, lookFor } from "./looks";

/** A token with a radius of 1, around the origin of the SVG that holds it. */
export function FlatToken({ look }: { readonly look: Look }) {
  const points = look.outline.map(({ x, y }) => `${x.toFixed(2)},${y.toFixed(2)}`).join(" ");
  return (
    <g>
      <polygon points={points} fill={look.body} stroke={look.rim} stroke-width="0.1" />
      <g fill={look.ink} transform={`scale(${ICON_SPAN / 24}) translate(-12 -12)`}>
        {look.icon.map(({ path, scale, x, y }) => (
          <path key={path} d={path} transform={`translate(${x} ${y}) scale(${scale})`} />
        ))}
        {look.emoji !== null && (
          <text x="12" y="13" font-size="20" text-anchor="middle" dominant-baseline="central">
            {firstSymbol(look.emoji)}
          </text>
        )}
      </g>
    </g>
  );
}

/** A board with that many tiles a side. Each is 1 wide, with the gap around it. */
export function Tiles({ count, gap = 0 }: { readonly count: number; readonly gap?: number }) {
  return Array.from({ length: count ** 2 }, (_, index) => {
    const [x, y] = [index % count, Math.floor(index / count)];
    const box = { x: x + gap / 2, y: y + gap / 2, width: 1 - gap, height: 1 - gap };
    return <rect key={index} class={isDark(x, y) ? "dark" : "light"} {...box} />;
  });
}

interface PortraitProps {
  readonly entry: AlmanacEntry;
  readonly side?: PieceState["side"];
}

export function Portrait({ entry, side = "white" }: PortraitProps) {
  return (
    <svg class="portrait" viewBox="-1.18 -1.18 2.36 2.36" aria-hidden="true">
      <FlatToken look={lookFor(entry, entry.group === "neutral" ? "neutral" : side)} />
    </svg>
  );
}

/** A token has room for one emoji or letter, however many code points that takes. */
export function firstSymbol(text: string): string {
  const [first] = new Intl.Segmenter().segment(text.trim());
  return first?.segment ?? "";
}
