import type { Loss } from "../../generated/chess";
import { message, say, t } from "../../shell/text";
import { moves } from "../moves";
import { Portrait } from "../pictures";
import {
  entryFor,
  isFlipped,
  past,
  priceOf,
  type Side,
  shownActions,
  sideName,
  view,
} from "../state";

/** What each side has captured up to the position on the board, and who is ahead in points. */
export function Material() {
  const { balance } = past.value ?? view.value;
  const losses = moves.value.slice(0, shownActions.value).flatMap((line) => line.notation.losses);
  const sides: Side[] = isFlipped.value ? ["black", "white"] : ["white", "black"];
  return (
    <div class="material">
      {sides.map((side) => {
        const enemy = side === "white" ? "black" : "white";
        const lead = side === "white" ? balance : -balance;
        const taken = losses.filter((loss) => loss.side === enemy);
        const kinds = taken.map(({ kind }) => entryFor(kind).piece_name);
        const words = [message("page-captured", { side: enemy, kinds })];
        if (lead > 0) words.push(message("page-ahead", { side, points: lead }));
        return (
          <div key={side} role="img" aria-label={say(words)} title={say(words)}>
            {(taken.length > 0 || lead > 0) && <small>{sideName(side)}</small>}
            <Pieces pieces={taken} />
            {lead > 0 && <strong>{t("tools-lead", { points: lead })}</strong>}
          </div>
        );
      })}
    </div>
  );
}

/** The dearest first, overlapping as much as they must. */
export function Pieces({ pieces }: { readonly pieces: readonly Loss[] }) {
  const price = ({ kind }: Loss) => priceOf(entryFor(kind));
  return (
    <span class="pieces">
      {pieces
        .toSorted((a, b) => price(b) - price(a) || a.kind.localeCompare(b.kind))
        .map(({ kind, side }, place) => (
          <i key={place}>
            <Portrait entry={entryFor(kind)} side={side} />
          </i>
        ))}
    </span>
  );
}
