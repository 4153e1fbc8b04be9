import { mdiAlert } from "@mdi/js";
import { Glyph } from "../../shell/controls";
import { remark } from "../../shell/remark";
import { previewed, question, selected, tool } from "../input/hand";
import { articleOn, capitalised, isFlipped, past, standingOf, view } from "../store";
import { online } from "../table";

const PHASES = { setup: "Setup", play: "Play", over: "Game over" };

export function Pills() {
  const { phase, turn, points, settings, room } = view.value;
  return (
    <div class="pills">
      <span class="pill">Phase: {PHASES[phase]}</span>
      {phase !== "over" && <span class={`pill turn ${turn}`}>Turn: {capitalised(turn)}</span>}
      {(phase === "setup" || settings.neutrals) && (
        <span class="pill points">Points left: {points}</span>
      )}
      {room && !online && <span class="pill">Room {room}</span>}
    </div>
  );
}

/** What to do with whatever is in hand. */
function guidance(): string | null {
  const { phase, hint, actions } = view.value;
  const [held, moving, option] = [tool.value, standingOf(selected.value), previewed.value];
  if (past.value) return `Looking back: action ${past.value.actions} of ${actions}.`;
  if (option && !option.is_plain && !question.value) return `${option.label}. ${option.toll}`;
  if (held?.type === "erase") return "Pick a piece to remove it and get its points back.";
  if (held?.type === "ability") return `${held.name}: pick a marked square. This uses your turn.`;
  if (held) {
    const { name, size } = articleOn(held.kind);
    const corner = isFlipped.value ? "bottom-right" : "top-left";
    const square = size > 1 ? `the ${corner} square of its 2×2 block` : "a marked square";
    const ware = view.value.wares.find(({ kind }) => kind === held.kind);
    const isSpent = view.value.wares.every(({ squares }) => squares.length === 0);
    if (ware?.squares.length === 0) return isSpent ? null : `${name}: not enough points or room.`;
    return `${name}: pick ${square}.${phase === "play" ? " This uses your turn." : ""}`;
  }
  if (moving && phase === "setup") return `Pick another home square for the ${moving.name}.`;
  return hint === null ? null : `Hint: ${advice(hint)}.`;
}

function advice(action: string): string {
  const option = view.value.options.legal.find((each) => each.action === action);
  const actor = standingOf(option?.piece ?? null);
  const who = actor ? `${actor.name} on ${actor.piece.square}. ` : "";
  return option ? who + option.label : "End turn";
}

export function Status() {
  const said = remark.value;
  const news = said?.text ?? guidance();
  return (
    <p class={`status ${said?.isError ? "error" : ""} ${news ? "" : "routine"}`} role="status">
      {news ?? view.value.status}
    </p>
  );
}

export function Cautions() {
  return (
    <div class="cautions" aria-live="polite">
      {view.value.cautions.map((caution) => (
        <p key={caution}>
          <Glyph path={mdiAlert} />
          {caution}
        </p>
      ))}
    </div>
  );
}
