import type { AlmanacEntry, PieceState } from "../generated/chess";
import { message } from "../shell/text";
import { isDark } from "./geometry";
import { ICON_SPAN, type Look, lookFor } from "./looks";
import { guide } from "./state";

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

interface TilesProps {
  readonly count: number;
  readonly rows?: number;
  readonly gap?: number;
}

/** A board with that many tiles a side. Each is 1 wide, with the gap around it. */
export function Tiles({ count, rows = count, gap = 0 }: TilesProps) {
  return Array.from({ length: count * rows }, (_, index) => {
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

interface ArmyProps {
  readonly code: string;
  /** Black's is drawn as White faces it. */
  readonly side?: "white" | "black";
}

/** The home ranks as an army's code fills them. */
export function ArmyPicture({ code, side = "white" }: ArmyProps) {
  return (
    <svg class="army-picture" viewBox="0 0 8 2" aria-hidden="true">
      <Tiles count={8} rows={2} />
      {piecesIn(code).map(({ entry, square }) => {
        const { size } = entry;
        const [x, y] = [square.charCodeAt(0) - 97 + size / 2, 2 - Number(square[1]) + size / 2];
        return (
          <g
            key={square}
            transform={`translate(${x} ${side === "white" ? y : 2 - y}) scale(${size * 0.44})`}
          >
            <FlatToken look={lookFor(entry, side)} />
          </g>
        );
      })}
    </svg>
  );
}

/** A code doesn't say plainly what its custom piece looks like, so that one gets a star. */
function piecesIn(code: string) {
  const { almanac } = guide.value;
  const [plain] = almanac;
  const name = message("offer-custom-piece");
  const custom = plain && { ...plain, key: "custom", name, group: "custom", emoji: "★" };
  return [...code.matchAll(/([a-z-]+):([a-h][12])(?=,|$)/g)].flatMap(([, key, square = ""]) => {
    const entry = almanac.find((each) => each.key === key) ?? custom;
    return entry ? { entry, square } : [];
  });
}

/** Each kind in an army's code, with how many of it there are. */
export function kindsIn(code: string) {
  const entries = piecesIn(code).map(({ entry }) => entry);
  return [...new Set(entries)].map((entry) => ({
    entry,
    count: entries.filter((each) => each === entry).length,
  }));
}
