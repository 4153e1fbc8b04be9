/** Who is threatened and by whom, and all that a pressed enemy could do. */

import { mdiBiohazard, mdiExclamationThick, mdiFlash } from "@mdi/js";
import type { ThreatView } from "../../generated/chess";
import { inspected, previewed } from "../input/selection";
import { placeOf } from "../stage";
import { entryFor, pieceWithId } from "../state";
import { prospect, threats } from "../threats";
import { SHAPES, SMALL_DIAMOND } from "./Markers";
import { tie } from "./Traces";
import { At, circle, Haloed, Icon } from "./units";

const ICONS = { destroyed: mdiExclamationThick, infected: mdiBiohazard, stunned: mdiFlash };
const TRIANGLE = "M0-22L23 17H-23z";
/** More abilities than this are a power that reaches the whole board. */
const MOST_DIAMONDS = 8;

export function ThreatMarkers() {
  const pressed = prospect.value;
  // A preview's skulls take the same corner.
  const shown = previewed.value?.casualties.length
    ? []
    : ((pressed ?? threats.value)?.threats ?? []);
  const squares = pressed?.squares.filter(([, type]) => type !== "move") ?? [];
  const isPower = squares.filter(([, type]) => type === "ability").length > MOST_DIAMONDS;
  const shapes = { ...SHAPES, "follow-up": circle(24), ...(isPower && { ability: SMALL_DIAMOND }) };
  const firsts = shown.filter((one) => shown.find(({ victim }) => victim === one.victim) === one);
  // Every line at once would bury the board, so the rest are for the piece that is pointed at.
  const lines = shown.filter(
    (one) => firsts.includes(one) || one.victim === inspected.value?.piece.id,
  );
  return (
    <g>
      {squares.map(([square, type]) => (
        <At key={square + type} class={`marker could could-${type}`} square={square}>
          <Haloed d={shapes[type]} />
        </At>
      ))}
      {(pressed ? shown : lines).map((threat) => (
        <Line key={`${threat.victim} ${threat.harm} ${threat.attacker}`} {...threat} />
      ))}
      {firsts.map((threat) => (
        <Warning key={threat.victim} {...threat} />
      ))}
    </g>
  );
}

function Line({ attacker, victim }: ThreatView) {
  const [from, to] = [pieceWithId(attacker)?.piece, pieceWithId(victim)?.piece];
  if (!from || !to) return null;
  return (
    <g class="marker tie threat-line">
      <Haloed d={tie(placeOf(from), placeOf(to))} />
    </g>
  );
}

function Warning({ victim, harm }: ThreatView) {
  const piece = pieceWithId(victim)?.piece;
  if (!piece) return null;
  return (
    <At class="marker threat" square={piece.square} size={entryFor(piece.kind).size}>
      <g transform="translate(-27 29)">
        <path class="sign" d={TRIANGLE} />
        <g transform="translate(0 3)">
          <Icon path={ICONS[harm]} width={24} />
        </g>
      </g>
    </At>
  );
}
