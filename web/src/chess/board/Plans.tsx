/** What the player means to do: a premove, and their own arrows and rings. */

import { anchor, drawings } from "../input/drawing";
import { premove, premoveSquares } from "../input/premove";
import { pointed } from "../input/selection";
import { Arrow } from "./Arrow";
import { At, circle, Haloed } from "./units";

export function Plans() {
  const [waiting, start] = [premove.value, anchor.value];
  return (
    <g>
      {premoveSquares.value.map((square) => (
        <At key={square} class="marker premove-square" square={square}>
          <Haloed d={circle(14)} />
        </At>
      ))}
      {waiting && <Arrow class="premove" from={waiting.from} to={waiting.to} />}
      {drawings.value.map((each) => (
        <Arrow key={each.from + each.to} class="drawing" {...each} />
      ))}
      {start && <Arrow class="drawing unfinished" from={start} to={pointed.value ?? start} />}
    </g>
  );
}
