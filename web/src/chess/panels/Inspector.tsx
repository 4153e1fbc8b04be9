import { browsed, inspected, pointed, tool } from "../input/hand";
import { Portrait } from "../pictures";
import { articleOn, capitalised, standingOn, view } from "../store";

/** The rule and the state of whatever is pointed at, tapped or in hand. */
export function Inspector() {
  const held = tool.value;
  const inHand = held?.type === "ware" && !standingOn(pointed.value) ? held.kind : null;
  const ware = view.value.wares.find(({ kind }) => kind === (browsed.value ?? inHand));
  const standing = ware ? undefined : inspected.value;
  const kind = ware?.kind ?? standing?.piece.form;
  if (kind === undefined) {
    return <div class="inspector idle">Point at or tap any piece to see its rule and reach.</div>;
  }
  const article = articleOn(kind);
  const name = standing
    ? `${capitalised(standing.name)} on ${standing.piece.square}`
    : article.name;
  const notes = standing?.notes ?? (ware?.lock ? [`locked. To unlock: ${ware.lock}`] : []);
  return (
    <div class="inspector">
      <Portrait article={article} side={standing?.piece.side} />
      <p>
        <strong>{name}</strong>
        {notes.length > 0 && <em> · {notes.join(" · ")}</em>}
        <span>
          {article.group === "power" && `${article.name}. `}
          {article.rule}
        </span>
      </p>
    </div>
  );
}
