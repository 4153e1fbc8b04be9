/** What a game in a room has in place of the solo game's buttons. */

import { mdiFlagOutline, mdiHandshakeOutline, mdiUndo } from "@mdi/js";
import { RESULT_KEPT, rematchOf } from "../../rooms/afterGame";
import { WaitNote } from "../../rooms/lazyPages";
import type { Room } from "../../rooms/room";
import type { RoomProps } from "../../rooms/Seats";
import { Button } from "../../shell/controls";
import { message, say, type Text, t } from "../../shell/text";
import { useNow } from "../../shell/time";
import { confirmThen } from "../modals/modal";
import { confirmResigning } from "../safeguards";
import { type Chess, privateView, seat, view } from "../state";
import { FILE_STEM, store, tell } from "../table";

interface Props {
  readonly room: Room<Chess>;
}

export function roomProps(room: Room<Chess>): RoomProps {
  const minutes = room.patience.claim / 60_000;
  return {
    room,
    mark: (colour) => <span class={`side ${colour}`} />,
    bots: [],
    hasDraws: true,
    hasReview: true,
    fileStem: FILE_STEM,
    absenceNote: message("host-absence-note", { minutes }),
  };
}

/** An offer can come at any moment, so its answers keep to the half that Offer draw had. */
export function PlayerButtons() {
  const { phase, offer, terms } = view.value;
  if (seat.value === null || phase !== "play") return null;
  return (
    <div class="controls game-buttons halves">
      <div class="row draw">
        {offer !== null && offer !== seat.value ? (
          <>
            <Button key="accept" look="primary" onClick={() => tell({ type: "agree-draw" })}>
              {t("play-accept-draw")}
            </Button>
            <Button onClick={() => tell({ type: "decline-draw" })}>{t("play-decline-draw")}</Button>
          </>
        ) : (
          <Button
            key="offer"
            icon={mdiHandshakeOutline}
            isOff={!privateView.value.can_offer_draw}
            onClick={() => tell({ type: "offer-draw" })}
          >
            {t("play-offer-draw")}
          </Button>
        )}
      </div>
      <Button icon={mdiFlagOutline} onClick={confirmResigning}>
        {t("play-resign")}
      </Button>
      {terms.takebacks && (
        <Button
          icon={mdiUndo}
          isOff={!privateView.value.can_ask_takeback}
          onClick={() => tell({ type: "ask-takeback" })}
        >
          {t("play-take-back")}
        </Button>
      )}
    </div>
  );
}

/** It stands under the status line that asks, where a small screen shows it. */
function TakebackRequest() {
  const { takeback } = view.value;
  if (seat.value === null || takeback === null || takeback === seat.value) return null;
  return (
    <div class="halves">
      <Button look="primary" onClick={() => tell({ type: "agree-takeback" })}>
        {t("play-allow-takeback")}
      </Button>
      <Button onClick={() => tell({ type: "decline-takeback" })}>
        {t("play-decline-takeback")}
      </Button>
    </div>
  );
}

function confirmAdjourning(outcome: Text): void {
  confirmThen(message("leaving-question"), outcome, message("leaving-ask"), () =>
    tell({ type: "adjourn" }),
  );
}

export function AfterwardButtons({ room }: Props) {
  const { hasAsked, status, ask } = rematchOf(room);
  // The other player can end the game at any moment, which puts this under a finger.
  const adjourn = () => confirmAdjourning(RESULT_KEPT);
  return (
    <div class="row">
      {seat.value && (
        <Button look="primary" isOff={hasAsked} onClick={ask}>
          {t("label-rematch")}
        </Button>
      )}
      {room.isHost.value && <Button onClick={adjourn}>{t("leaving-ask")}</Button>}
      <p aria-live="polite">{say(status)}</p>
    </div>
  );
}

/** Says when a player is away or idle, and what can be done about it. */
export function Absence({ room }: Props) {
  // It comes unasked, so it may come under a finger.
  const leaveDraft = () => confirmAdjourning(message("host-drafts-lost"));
  // Each button is there from the start, so that the end of the wait moves nothing.
  return (
    <div class="absence controls" aria-live="polite">
      <TakebackRequest />
      <WaitNote {...roomProps(room)}>
        {(wait) =>
          wait && (
            <p class="row">
              {wait.content}
              {wait.action === "claim" && (
                <Button
                  look="primary"
                  isOff={wait.until !== undefined}
                  onClick={() => tell({ type: "claim-win" })}
                >
                  {t("play-claim")}
                </Button>
              )}
              {wait.action === "adjourn" && (
                <Button isOff={!room.isHost.value} onClick={leaveDraft}>
                  {t("leaving-ask")}
                </Button>
              )}
            </p>
          )
        }
      </WaitNote>
      <HeldClock room={room} />
    </div>
  );
}

/** A clock that is counted to a time still to come stands still until then. */
function HeldClock({ room }: Props) {
  const { clock, turn, phase } = view.value;
  const countedTo = phase === "play" && store.isOnline.value ? (clock?.counted_to ?? null) : null;
  const mover = room.playerAt(turn);
  const isHeld =
    countedTo !== null &&
    mover?.away_since != null &&
    store.localTime(countedTo) > performance.now();
  useNow(isHeld);
  return isHeld ? <small>{t("page-clock-held", { name: mover.name })}</small> : null;
}
