import { mdiAlert } from "@mdi/js";
import type { Standing } from "../../generated/chess";
import { Glyph } from "../../shell/controls";
import { remark } from "../../shell/remark";
import { offered, previewed, question, selected, tapped, tool } from "../input/hand";
import { articleOn, capitalised, isFlipped, past, standingOf, standingOn, view } from "../store";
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
      {room && !online && <span class="pill room-code">Room {room}</span>}
    </div>
  );
}

/** The words on the button of a piece's charged ability. */
export function abilityButton({ button, piece }: Standing): string {
  return `${button} (${piece.square})`;
}

/** What to do with whatever is in hand. */
function guidance(): string | null {
  const { phase, hint, actions, fixed, chaser } = view.value;
  const [held, moving, option] = [tool.value, standingOf(selected.value), previewed.value];
  if (past.value) return `Looking back: action ${past.value.actions} of ${actions}.`;
  if (option && !option.is_plain && !question.value) return `${option.label}. ${option.toll}`;
  if (held?.type === "erase") return "Pick a piece to remove it and get its points back.";
  if (held?.type === "ability") {
    return offered.value.length > 0
      ? `${held.name}: pick a marked square. This uses your turn.`
      : `${held.name} has no target now. Pick a square to learn why.`;
  }
  if (held) return placing(held.kind);
  if (moving && phase === "setup") return `Pick another home square for the ${moving.name}.`;
  if (hint !== null) return `Hint: ${advice(hint)}.`;
  if (moving?.button && chaser === null) {
    return `${moving.button} is ready: press “${abilityButton(moving)}” to use it.`;
  }
  return fixed.find(({ piece }) => piece === standingOn(tapped.value)?.piece.id)?.reason ?? null;
}

function placing(kind: string): string | null {
  const { phase, wares } = view.value;
  const ware = wares.find((each) => each.kind === kind);
  if (ware?.squares.length === 0) {
    // The status itself says when a draft can take no more.
    const isComplete = phase === "setup" && wares.every(({ squares }) => squares.length === 0);
    return isComplete ? null : ware.reason;
  }
  const { name, size } = articleOn(kind);
  const corner = isFlipped.value ? "bottom-right" : "top-left";
  const square = size > 1 ? `the ${corner} square of its 2×2 block` : "a marked square";
  return `${name}: pick ${square}.${phase === "play" ? " This uses your turn." : ""}`;
}

function advice(action: string): string {
  const { options, credits } = view.value;
  const option = options.legal.find((each) => each.action === action);
  if (!option) return "End turn";
  const actor = standingOf(option.piece);
  if (!actor) return `press “Shop (${credits})”. ${option.label}`;
  if (option.button) return `press “${abilityButton(actor)}”, then pick ${option.target}`;
  return `${actor.name} on ${actor.piece.square}. ${option.label}`;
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
