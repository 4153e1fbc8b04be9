import { mdiFlagOutline, mdiFlash, mdiLightbulbOutline, mdiStore, mdiUndo } from "@mdi/js";
import { Button } from "../../shell/controls";
import { remark } from "../../shell/remark";
import { message, say, t } from "../../shell/text";
import { dropHint, nextHint } from "../hints";
import { step } from "../history";
import { act } from "../input/picking";
import { isShopOpen, putDown, selected, tool } from "../input/selection";
import { confirmThen } from "../modals/modal";
import { PlayerButtons } from "../rooms/Panels";
import { confirmResigning } from "../safeguards";
import { chaser, ownSide, past, privateView, purpose, view } from "../state";
import { room, tell } from "../table";
import { abilityButton } from "./Hud";
import { Palette, toggleTool } from "./Palette";

/** What the player can do this turn besides moving. */
export function TurnButtons() {
  const { board, turn, settings, phase } = view.value;
  const { credits, may_act, can_accept_resignation } = privateView.value;
  if (phase !== "play" || (room && !may_act)) return null;
  const isFree = chaser.value === null && may_act && !isShopOpen.value;
  const abilities = board.pieces.filter(
    ({ piece, button }) => isFree && button !== null && piece.side === turn,
  );
  const held = tool.value;
  const isOff = past.value !== null;
  const hasShop = settings.neutrals || credits > 0;
  const hasAny = chaser.value !== null || abilities.length > 0 || hasShop || can_accept_resignation;
  if (!hasAny) return null;
  return (
    <div class="controls row turn-buttons">
      {chaser.value !== null && (
        <Button look="primary" isOff={isOff} onClick={() => act("end")}>
          {t("page-end-turn")}
        </Button>
      )}
      {hasShop && (
        <Button icon={mdiStore} isOff={isOff} aria-expanded={isShopOpen.value} onClick={toggleShop}>
          {t("play-shop", { credits })}
        </Button>
      )}
      {abilities.map((occupant) => (
        <Button
          key={occupant.piece.id}
          icon={mdiFlash}
          isOff={isOff}
          aria-pressed={held?.type === "ability" && selected.value === occupant.piece.id}
          onClick={(event) => {
            if (selected.value !== occupant.piece.id) putDown();
            toggleTool({ type: "ability" }, event);
            if (tool.value) selected.value = occupant.piece.id;
          }}
        >
          {say(abilityButton(occupant))}
        </Button>
      ))}
      {((held && held.type !== "draw") || isShopOpen.value) && (
        <Button onClick={cancel}>{t("label-cancel")}</Button>
      )}
      {can_accept_resignation && (
        <Button key="accept" onClick={() => tell({ type: "accept-resignation" })}>
          {t("play-accept-resignation")}
        </Button>
      )}
    </div>
  );
}

function cancel(): void {
  putDown();
  isShopOpen.value = false;
  remark.value = null;
}

function toggleShop(): void {
  putDown();
  const hasCredit = privateView.value.credits > 0;
  isShopOpen.value = hasCredit && !isShopOpen.value;
  const text = hasCredit ? message("page-shop-open") : message("page-shop-closed");
  remark.value = hasCredit && !isShopOpen.value ? null : { text, isError: false };
}

export function Shop() {
  return isShopOpen.value ? <Palette hasFilter={false} /> : null;
}

/** It needs no question, since the table offers an Undo for an unfinished game. */
export function newGame() {
  return tell({ type: "new-game", army: null });
}

function agreeDraw(): void {
  confirmThen(
    message("play-agree-draw-question"),
    message("play-both-must-agree"),
    message("play-draw"),
    () => tell({ type: "agree-draw" }),
  );
}

function agreeTakeback(): void {
  confirmThen(
    message("play-take-back-question"),
    message("play-both-must-agree"),
    message("play-take-back"),
    () => tell({ type: "agree-takeback" }),
  );
}

function offerDraw(): void {
  confirmThen(
    message("play-offer-draw-question"),
    message("play-offer-draw-to-ai"),
    message("play-offer-draw"),
    () => {
      // The status line gives the answer only while nothing is in hand, hinted or looked back at.
      putDown();
      dropHint();
      return step(Infinity).then(() => tell({ type: "offer-draw" }));
    },
  );
}

export function GameButtons() {
  const { phase, aids, terms } = view.value;
  const { can_undo, can_ask_takeback, can_offer_draw, may_act } = privateView.value;
  const isForTwo = ownSide.value === null;
  if (room) return <PlayerButtons />;
  const isLive = phase === "play";
  const undo = () => tell({ type: "undo" }, { repeats: true });
  const hint = () => step(Infinity).then(nextHint);
  return (
    <div class="controls row game-buttons">
      {aids.undo && (isLive || can_undo) && (
        <Button icon={mdiUndo} isOff={!can_undo} onClick={undo}>
          {t("label-undo")}
        </Button>
      )}
      {isLive && terms.takebacks && (
        <Button icon={mdiUndo} isOff={!can_ask_takeback} onClick={agreeTakeback}>
          {t("play-take-back")}
        </Button>
      )}
      {isLive && aids.hints && (
        <Button icon={mdiLightbulbOutline} isOff={!may_act} onClick={hint}>
          {t("label-hint")}
        </Button>
      )}
      {isLive && (
        <Button isOff={!(isForTwo || can_offer_draw)} onClick={isForTwo ? agreeDraw : offerDraw}>
          {t("play-draw")}
        </Button>
      )}
      {isLive && (
        <Button icon={mdiFlagOutline} onClick={confirmResigning}>
          {t("play-resign")}
        </Button>
      )}
      {isLive && !purpose.value && <Button onClick={newGame}>{t("play-new-game")}</Button>}
    </div>
  );
}
