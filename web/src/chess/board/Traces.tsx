/** What is on the board besides pieces: the last move, walls, and ties between pieces. */

import type { Point } from "../geometry";
import { isAnimating, placeOf } from "../stage";
import { board, entryFor, pieceOn, pieceWithId, purpose, view } from "../state";
import { At, circle, Haloed, inUnits, UNIT } from "./units";

const BRICKS =
  "M-46-46h92v92h-92zM-46-23h92M-46 0h92M-46 23h92M0-46v23M0 0v23M-23-23v23M23-23v23M-23 23v23M23 23v23";
/** Around a piece that stands on a wall, the bricks keep to the edge. */
const BATTLEMENTS =
  "M-46-46h92v92h-92zM-46-23h9M-46 0h6M-46 23h9M46-23h-9M46 0h-6M46 23h-9M-23-46v9M0-46v6M23-46v9M-23 46v-9M0 46v-6M23 46v-9";
const SIGHTS = "M0-52v18M0 52v-18M-52 0h18M52 0h-18";

function brackets(size: number): string {
  const far = (size * UNIT) / 2 - 5;
  const near = far - 19;
  return `M-${far}-${near}v-19h19M${near}-${far}h19v19M${far} ${near}v19h-19M-${near} ${far}h-19v-19`;
}

export function Traces() {
  const { last_move, walls } = board.value;
  // A large piece has one set of brackets around it, where four would cross its icon.
  const blocks = new Map(
    last_move.map((square) => {
      const piece = pieceOn(square)?.piece;
      return [piece?.square ?? square, piece ? entryFor(piece.kind).size : 1];
    }),
  );
  return (
    <g>
      {!isAnimating.value &&
        [...blocks].map(([square, size]) => (
          <At key={square} class="marker last-move" square={square} size={size}>
            <Haloed d={brackets(size)} />
          </At>
        ))}
      {walls.map((square) => (
        <At key={`wall ${square}`} class={`wall ${pieceOn(square) ? "" : "bare"}`} square={square}>
          <path d={pieceOn(square) ? BATTLEMENTS : BRICKS} />
        </At>
      ))}
    </g>
  );
}

/** A line from one piece's edge to another's. */
export function tie(from: Point, to: Point, inset = 34): string {
  const [a, b] = [inUnits(from), inUnits(to)];
  const share = inset / (Math.hypot(b.x - a.x, b.y - a.y) || inset);
  const [x, y] = [(b.x - a.x) * share, (b.y - a.y) * share];
  return `M${a.x + x} ${a.y + y}L${b.x - x} ${b.y - y}`;
}

export function Ties() {
  const isDraft = view.value.phase === "setup" && purpose.value !== "editor";
  if (isAnimating.value || isDraft) return null;
  const { pieces } = board.value;
  return pieces.map(({ piece, gives_check }) => {
    const parasite = pieceWithId(piece.status.link)?.piece;
    const target = pieceWithId(piece.status.target)?.piece;
    const king = pieces.find((each) => each.is_in_check && each.piece.side !== piece.side)?.piece;
    const sights = target && inUnits(placeOf(target));
    return (
      <g key={piece.id}>
        {parasite && (
          <g class="marker tie link">
            <Haloed d={tie(placeOf(piece), placeOf(parasite), 26)} />
          </g>
        )}
        {target && sights && (
          <g class="marker tie lock">
            <Haloed d={tie(placeOf(piece), placeOf(target))} />
            <g transform={`translate(${sights.x} ${sights.y})`}>
              <Haloed d={SIGHTS} />
            </g>
          </g>
        )}
        {gives_check && king && (
          <g class="marker tie check">
            <Haloed d={tie(placeOf(piece), placeOf(king), 44)} />
            <At square={king.square}>
              <Haloed d={circle(46)} />
            </At>
          </g>
        )}
      </g>
    );
  });
}
