/** What the piece or tool in hand can do, and what it would cost. Each type of action has its own shape. */

import { mdiCurrencyUsd, mdiShieldOff, mdiSkull } from "@mdi/js";
import type { Option } from "../../generated/chess";
import { remark } from "../../shell/remark";
import { centreOf } from "../geometry";
import { hint } from "../hints";
import { barred, inspected, offered, pointed, previewed, selected, tool } from "../input/selection";
import { lookFor } from "../looks";
import { FlatToken } from "../pictures";
import { dragged, isAnimating } from "../stage";
import { entryFor, options, palette, past, pieceWithId, view } from "../state";
import { strokeOf, waiting } from "../waiting";
import { Arrow } from "./Arrow";
import { At, circle, Haloed, Icon, UNIT } from "./units";

const TICKS = "M-46-46l13 13M46-46l-13 13M-46 46l13-13M46 46l-13-13";
/** In a corner, clear of any piece. */
export const SMALL_DIAMOND = "M-34-44l10 10l-10 10l-10-10z";
const PLUS = "M-8 0h16M0-8v16";

export const SHAPES: Readonly<Record<Option["type"], string>> = {
  move: circle(20),
  capture: circle(45) + TICKS,
  ability: "M0-49L49 0L0 49L-49 0z",
  sale: circle(46),
  purchase: circle(20) + PLUS,
};

export function Markers() {
  if (isAnimating.value) return null;
  const strokes = waiting.value.flatMap(({ stroke }) => stroke ?? []);
  const arrows = strokes.map((each) => (
    <Arrow key={each.from + each.to} class="waiting" {...each} />
  ));
  // A draft takes more pieces meanwhile, but a turn has only the one action.
  if (arrows.length > 0 && view.value.phase === "play") return <g>{arrows}</g>;
  const chosen = pieceWithId(selected.value);
  const size = chosen ? entryFor(chosen.piece.kind).size : 1;
  return (
    <g>
      <Reach />
      {chosen && !dragged.value && (
        <At class="marker selected" square={chosen.piece.square} size={size}>
          <Haloed d={circle(size * 48 - 2)} />
        </At>
      )}
      <Placing />
      {barred.value.flatMap(({ action, squares }) =>
        squares.map((square) => (
          <At key={action + square} class="marker barred" square={square}>
            <Haloed d="M-9-9l18 18M9-9l-18 18" />
          </At>
        )),
      )}
      {offered.value.flatMap((option) =>
        option.squares.map((square) => (
          <Offer key={option.action + square} option={option} square={square} />
        )),
      )}
      <Hint />
      {previewed.value?.shifts.map(([from, to]) => (
        <Arrow key={from} class="shift" from={from} to={to} />
      ))}
      <Casualties />
      {arrows}
    </g>
  );
}

function Offer({ option, square }: { readonly option: Option; readonly square: string }) {
  const state = option === previewed.value ? "previewed" : "";
  // A power that can go almost anywhere would bury the board under full-size markers.
  const isSmall = option.type === "ability" && offered.value.length > 24 && !state;
  return (
    <At class={`marker ${option.type} ${state}`} square={square}>
      <Haloed d={isSmall ? SMALL_DIAMOND : SHAPES[option.type]} />
      {option.type === "sale" && (
        <g class="seal" transform="translate(31 -31)">
          <circle r="17" />
          <Icon path={mdiCurrencyUsd} width={28} />
        </g>
      )}
    </At>
  );
}

/** Where the inspected piece reaches, unless another is selected. */
function Reach() {
  const occupant = inspected.value;
  const isHandFree = view.value.phase === "setup" || selected.value === null;
  if (!occupant || tool.value || !isHandFree) return null;
  return occupant.reach.map((square) => (
    <At key={square} class="marker reach" square={square}>
      <circle r="8" />
    </At>
  ));
}

/** In a draft, where the kind in hand may go. In a draft or the Shop, a ghost of it. */
function Placing() {
  const held = tool.value;
  const kind = held?.type === "palette" ? held.kind : null;
  const item = palette.value.items.find((each) => each.kind === kind);
  if (!item) return null;
  const entry = entryFor(item.kind);
  const look = lookFor(entry, palette.value.side);
  const ghost = item.squares.find((square) => square === pointed.value);
  const half = (entry.size * UNIT) / 2 - 4;
  // A finger can't hover, so a large piece's footprint shows at the first place that it fits.
  const outlined = ghost ?? (entry.size > 1 && !remark.value ? item.squares[0] : undefined);
  const isCovered = (square: string) => {
    const offset = ghost === undefined ? -1 : centreOf(square).x - centreOf(ghost).x;
    return offset >= 0 && offset < entry.size && square[1] === ghost?.[1];
  };
  return (
    <g>
      {outlined && (
        <At class="marker ghost" square={outlined} size={entry.size}>
          <g opacity={ghost ? 0.7 : 0.35} transform={`scale(${look.radius * UNIT})`}>
            <FlatToken look={look} />
          </g>
          <Haloed d={`M${-half} ${-half}H${half}V${half}H${-half}z`} />
        </At>
      )}
      {view.value.phase === "setup" &&
        item.squares.map((square) => (
          <At key={square} class="marker purchase" square={square}>
            {!isCovered(square) && <Haloed d={SHAPES.purchase} />}
          </At>
        ))}
    </g>
  );
}

function Hint() {
  const option = options.value.legal.find(({ action }) => action === hint.value?.action);
  if (!option || past.value) return null;
  if (hint.value?.isWhole) return <Arrow class="hint" {...strokeOf(option)} />;
  const piece = pieceWithId(option.piece)?.piece;
  if (!piece) return null;
  return (
    <Arrow class="hint" from={piece.square} to={piece.square} size={entryFor(piece.kind).size} />
  );
}

function Casualties() {
  const option = previewed.value;
  return (option?.casualties ?? []).map(({ piece: id, survives }) => {
    const piece = pieceWithId(id)?.piece;
    return (
      piece && (
        <At key={id} class="casualty" square={piece.square} size={entryFor(piece.kind).size}>
          {/* In a corner, so that the icon still says who it is. */}
          <g transform="translate(-28 28)">
            <circle r="21" />
            <Icon path={survives ? mdiShieldOff : mdiSkull} width={30} />
          </g>
        </At>
      )
    );
  });
}
