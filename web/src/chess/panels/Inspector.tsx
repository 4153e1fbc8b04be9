import { asSentence, say, t } from "../../shell/text";
import { TryIt } from "../activities/TryIt";
import { browsed, inspected, pointed, tool } from "../input/selection";
import { Portrait } from "../pictures";
import { entryFor, localView, palette, pieceOn, purpose, view } from "../state";
import { threatsOf } from "../threats";

/** The rule and the state of whatever is pointed at, tapped or in hand. */
export function Inspector() {
  const held = tool.value;
  const inHand = held?.type === "palette" && !pieceOn(pointed.value) ? held.kind : null;
  const item = palette.value.items.find(({ kind }) => kind === (browsed.value ?? inHand));
  // The editor offers every kind, with no palette of the table's.
  const offered = purpose.value === "editor" ? (browsed.value ?? inHand) : item?.kind;
  const occupant = offered ? undefined : inspected.value;
  const kind = offered ?? occupant?.piece.form;
  if (kind === undefined) {
    return <div class="card inspector idle">{t("inspector-idle")}</div>;
  }
  const entry = entryFor(kind);
  const name = occupant
    ? t("inspector-piece", { piece: occupant.name, square: occupant.piece.square })
    : say(entry.name);
  const threats = threatsOf(occupant?.piece.id).map(({ text }) => text);
  const lock = item?.is_locked && localView.value?.locks[kind];
  const notes = occupant?.notes.map(say) ?? (lock ? [t("inspector-locked", { task: lock })] : []);
  return (
    <div class="card inspector">
      <Portrait entry={entry} side={occupant?.piece.side ?? palette.value.side} />
      <p>
        <strong>{name}</strong>
        {kind === inHand && item && view.value.phase === "setup" && <TryIt entry={entry} />}
        {notes.length > 0 && <em> · {notes.join(" · ")}</em>}
        {threats.length > 0 && <span class="threats">{say(threats)}</span>}
        <span>
          {say(entry.group === "power" ? [asSentence(entry.name), entry.rule].flat() : entry.rule)}
        </span>
      </p>
    </div>
  );
}
