import { isDark } from "../geometry";
import { FlatToken } from "../pictures";
import { tokens } from "../stage";
import { OnToken, UNIT } from "./units";

const TILES = Array.from({ length: 64 }, (_, index) => [index % 8, Math.floor(index / 8)] as const);

/** The same board without WebGL. */
export function FlatBoard() {
  return (
    <g class="flat">
      {TILES.map(([x, y]) => (
        <rect
          key={`${x} ${y}`}
          class={isDark(x, y) ? "dark" : "light"}
          x={x * UNIT + 1}
          y={y * UNIT + 1}
          width={UNIT - 2}
          height={UNIT - 2}
        />
      ))}
      {tokens.value.map((token) => (
        <OnToken key={token.piece.id} token={token}>
          <g transform={`scale(${token.look.radius * UNIT * 0.95})`}>
            <FlatToken look={token.look} />
          </g>
        </OnToken>
      ))}
    </g>
  );
}
