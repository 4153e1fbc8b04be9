/** What a game in a room has in place of the solo game's buttons. */

import { mdiFlagOutline, mdiHandshakeOutline } from "@mdi/js";
import { RESULT_LOST, rematchOf } from "../../rooms/afterGame";
import type { Room } from "../../rooms/room";
import type { RoomProps } from "../../rooms/Seats";
import { Button } from "../../shell/controls";
import { say } from "../../shell/text";
import { confirmThen } from "../modals/modal";
import { reading, useNow } from "../panels/Clocks";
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
    fileStem: FILE_STEM,
    absenceNote: `A seat is kept for whoever loses the connection, but their clock runs on. If it is their turn, an opponent who waits for ${minutes} minutes may claim the win.`,
  };
}

/** An offer can come at any moment, so its answers keep to the half that Offer draw had. */
export function PlayerButtons() {
  const { phase, offer } = view.value;
  if (seat.value === null || phase !== "play") return null;
  return (
    <div class="controls game-buttons halves">
      <div class="row draw">
        {offer !== null && offer !== seat.value ? (
          <>
            <Button key="accept" look="primary" onClick={() => tell({ type: "agree-draw" })}>
              Accept
            </Button>
            <Button onClick={() => tell({ type: "decline-draw" })}>Decline</Button>
          </>
        ) : (
          <Button
            key="offer"
            icon={mdiHandshakeOutline}
            isOff={!privateView.value.can_offer_draw}
            onClick={() => tell({ type: "offer-draw" })}
          >
            Offer draw
          </Button>
        )}
      </div>
      <Button icon={mdiFlagOutline} onClick={confirmResigning}>
        Resign
      </Button>
    </div>
  );
}

export function AfterwardButtons({ room }: Props) {
  const { hasAsked, status, ask } = rematchOf(room);
  // The other player can end the game at any moment, which puts this under a finger.
  const adjourn = () =>
    confirmThen("Back to the lobby?", RESULT_LOST, "Back to the lobby", () =>
      tell({ type: "adjourn" }),
    );
  return (
    <div class="row">
      {seat.value && (
        <Button look="primary" isOff={hasAsked} onClick={ask}>
          Rematch
        </Button>
      )}
      {room.isHost.value && <Button onClick={adjourn}>Back to the lobby</Button>}
      <p aria-live="polite">{say(status)}</p>
    </div>
  );
}

/** Says when the other player is away, and what can be done about it. */
export function Absence({ room }: Props) {
  const other = seat.value && room.playerAt(seat.value === "white" ? "black" : "white");
  const isAway = other && other.away_since !== null && view.value.phase !== "over";
  const claimAt = room.view.value?.claim_at ?? null;
  return (
    <div class="absence controls" aria-live="polite">
      {isAway && claimAt !== null && <Claim name={other.name} at={claimAt} />}
      {isAway && claimAt === null && (
        <p class="row">
          {other.name} is away. The game is kept until at least {room.keptUntil.value}.
        </p>
      )}
    </div>
  );
}

function Claim({ name, at }: { name: string; at: number }) {
  const left = store.localTime(at) - useNow(true);
  // The button is there from the start, so that the end of the wait moves nothing.
  return (
    <p class="row">
      <span>
        {name} is away.{" "}
        <span role="timer">You can claim the win {left > 0 ? `in ${reading(left)}` : "now"}.</span>
      </span>
      <Button look="primary" isOff={left > 0} onClick={() => tell({ type: "claim-win" })}>
        Claim the win
      </Button>
    </p>
  );
}
