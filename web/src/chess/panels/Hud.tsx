import { mdiAlert } from "@mdi/js";
import type { PieceView } from "../../generated/chess";
import { Glyph } from "../../shell/controls";
import { remark } from "../../shell/remark";
import { message, type Sentences, say, type Text, t } from "../../shell/text";
import { hint, isFindingHint } from "../hints";
import { anchor } from "../input/drawing";
import { isPremoving, premove } from "../input/premove";
import { offered, previewed, question, selected, tapped, tool } from "../input/selection";
import {
  chaser,
  entryFor,
  hasDrafted,
  isFlipped,
  localCode,
  options,
  palette,
  past,
  pieceOn,
  pieceWithId,
  privateView,
  purpose,
  view,
} from "../state";
import { waiting } from "../waiting";

export function Pills() {
  const { phase, turn, settings } = view.value;
  const { points, credits } = privateView.value;
  return (
    <div class="row pills">
      <span class="pill">{t("pill-phase", { phase })}</span>
      {phase !== "over" && (
        <span class={`pill turn ${turn}`}>{t("pill-turn", { side: turn })}</span>
      )}
      {(phase === "setup" || settings.neutrals || credits > 0) && purpose.value !== "editor" && (
        <span class={`pill points ${points < 0 ? "over" : ""}`}>
          {t("pill-points", { points })}
        </span>
      )}
      {localCode.value && (
        <span class="pill room-code">{t("pill-room", { code: localCode.value })}</span>
      )}
    </div>
  );
}

/** The words on the button of a piece's charged ability. */
export function abilityButton({ button, piece }: PieceView): Text {
  return message("play-ability", { ability: button ?? "", square: piece.square });
}

/** What to do with the piece or the tool that is selected. */
function guidance(): Sentences | null {
  const { phase, actions } = view.value;
  const [held, moving, option] = [tool.value, pieceWithId(selected.value), previewed.value];
  if (held?.type === "draw" || anchor.value)
    return message("page-drawing", { from: anchor.value ?? "none" });
  if (past.value) return message("page-looking-back", { action: past.value.actions, actions });
  if (premove.value)
    return message("page-premove", { from: premove.value.from, to: premove.value.to });
  if (moving && isPremoving.value) return message("page-premoving");
  if (option && !option.is_plain && !question.value) {
    return [
      message("page-previewing", { action: option.label }),
      ...option.losses,
      ...option.consequences,
    ];
  }
  if (held?.type === "erase") {
    const isRearranging = privateView.value.leeway === "rearrange";
    return message(isRearranging ? "page-lifting" : "page-erasing");
  }
  if (purpose.value === "editor") return null;
  if (held?.type === "ability") {
    return message("page-aiming", { ability: moving?.button ?? "", targets: offered.value.length });
  }
  if (held) return placing(held.kind);
  if (moving && phase === "setup")
    return message("page-relocating", { piece: entryFor(moving.piece.kind).piece_name });
  if (hint.value) {
    const { action, isWhole, reason } = hint.value;
    return isWhole ? [advice(action), ...(reason ? [reason] : [])] : firstAdvice(action);
  }
  if (moving?.button && chaser.value === null) {
    return message("page-ability-ready", { ability: moving.button, button: abilityButton(moving) });
  }
  const tappedId = pieceOn(tapped.value)?.piece.id;
  return palette.value.fixed.find(({ piece }) => piece === tappedId)?.reason ?? null;
}

function placing(kind: string): Sentences | null {
  const [{ phase }, { items }] = [view.value, palette.value];
  const item = items.find((each) => each.kind === kind);
  if (item?.squares.length === 0) {
    // The status itself says when a draft can take no more.
    const isComplete = phase === "setup" && items.every(({ squares }) => squares.length === 0);
    return isComplete ? null : item.reason;
  }
  const { name, size } = entryFor(kind);
  const corner = isFlipped.value ? "bottom-right" : "top-left";
  const where = message("page-placing", { kind: name, corner: size > 1 ? corner : "none" });
  return phase === "play" ? [where, message("page-uses-turn")] : where;
}

function firstAdvice(hinted: string): Text {
  const option = options.value.legal.find(({ action }) => action === hinted);
  const actor = pieceWithId(option?.piece ?? null);
  if (!actor) return message("page-hint-shop");
  return message("page-hint-piece", {
    piece: entryFor(actor.piece.kind).piece_name,
    square: actor.piece.square,
  });
}

function advice(hinted: string): Text {
  const option = options.value.legal.find(({ action }) => action === hinted);
  if (!option) return message("page-hint-end");
  const [actor, action] = [pieceWithId(option.piece), option.label];
  if (!actor) return message("page-hint-buy", { credits: privateView.value.credits, action });
  if (option.needs_button) {
    return message("page-hint-ability", { button: abilityButton(actor), square: option.target });
  }
  const [piece, { square }] = [entryFor(actor.piece.kind).piece_name, actor.piece];
  // Only a plain move's label names its square.
  if (option.type === "move") return message("page-hint-move", { piece, square, action });
  return message("page-hint-target", { piece, square, target: option.target, action });
}

/** The last sentence says whose move it is, which a player who has asked for a hint knows. */
function routine(): Sentences {
  const { status } = privateView.value;
  return isFindingHint.value ? [...status.slice(0, -1), message("page-finding-hint")] : status;
}

export function Status() {
  const said = remark.value;
  const text = waiting.value.at(-1)?.text ?? said?.text ?? guidance();
  return (
    <p class={`status ${said?.isError ? "error" : ""} ${text ? "" : "routine"}`} role="status">
      {say(text ?? routine())}
    </p>
  );
}

export function Cautions() {
  // An empty draft has only its unspent points to warn of, and the pills show those.
  const isEmpty = view.value.phase === "setup" && !hasDrafted.value;
  const cautions = isEmpty ? [] : privateView.value.cautions;
  return (
    <div class="cautions" aria-live="polite">
      {cautions.map(say).map((caution) => (
        <p key={caution}>
          <Glyph path={mdiAlert} />
          {caution}
        </p>
      ))}
    </div>
  );
}
