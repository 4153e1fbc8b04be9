/** What a game in a room has in place of the solo game's buttons. */

import { mdiFlagOutline, mdiHandshakeOutline } from "@mdi/js";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { OnlineCommand } from "../../generated/chess";
import type { RoomClient } from "../../rooms/client";
import { RESULT_LOST, rematchOf } from "../../rooms/RoomPage";
import type { Furnishing } from "../../rooms/Seats";
import { Button } from "../../shell/controls";
import { confirmThen } from "../modals/modal";
import { reading } from "../panels/Clocks";
import { seat, view } from "../store";
import type { OnlineChess } from "./table";

const TICK_MS = 250;

interface Props {
  readonly online: OnlineChess;
}

export function furnishingOf(client: RoomClient): Furnishing & { readonly fate: string } {
  const minutes = client.patience.claim / 60_000;
  return {
    client,
    mark: (colour) => <span class={`side ${colour}`} />,
    bots: [],
    fileStem: "point-draft-chess",
    fate: `A seat is kept for whoever loses the connection, but their clock runs on. If it is their turn, an opponent who waits for ${minutes} minutes may claim the win.`,
  };
}

function telling(client: RoomClient, command: OnlineCommand) {
  return () => client.tell(command);
}

/** An offer can come at any moment, so its answers keep to the half that Offer draw had. */
export function PlayerButtons({ online: { client, shared, isDeclined } }: Props) {
  if (seat.value === null || view.value.phase !== "play") return null;
  const offer = shared.value?.offer ?? null;
  const resign = telling(client, { type: "resign" });
  return (
    <div class="controls game-buttons halves">
      <div class="row draw">
        {offer !== null && offer !== seat.value ? (
          <>
            <Button key="accept" look="primary" onClick={telling(client, { type: "agree-draw" })}>
              Accept
            </Button>
            <Button onClick={telling(client, { type: "decline-draw" })}>Decline</Button>
          </>
        ) : (
          <Button
            key="offer"
            icon={mdiHandshakeOutline}
            isOff={offer !== null || isDeclined.value}
            onClick={telling(client, { type: "offer-draw" })}
          >
            Offer draw
          </Button>
        )}
      </div>
      <Button
        icon={mdiFlagOutline}
        onClick={() => confirmThen("Resign?", "You lose this game.", "Resign", resign)}
      >
        Resign
      </Button>
    </div>
  );
}

export function AfterwardButtons({ online: { client } }: Props) {
  const { hasAsked, news, ask } = rematchOf(client);
  // The other player can end the game at any moment, which puts this under a finger.
  const adjourn = () =>
    confirmThen(
      "Back to the lobby?",
      RESULT_LOST,
      "Back to the lobby",
      telling(client, { type: "adjourn" }),
    );
  return (
    <div class="row">
      {seat.value && (
        <Button look="primary" isOff={hasAsked} onClick={ask}>
          Rematch
        </Button>
      )}
      {client.isHost.value && <Button onClick={adjourn}>Back to the lobby</Button>}
      <p aria-live="polite">{news}</p>
    </div>
  );
}

/** Says when the other player is away, and what can be done about it. */
export function Tidings({ online: { client, shared } }: Props) {
  const other = seat.value && client.sitter(seat.value === "white" ? "black" : "white");
  const isAway = other && other.away_since !== null && view.value.phase !== "over";
  const claimAt = shared.value?.claim_at ?? null;
  return (
    <div class="tidings controls" aria-live="polite">
      {isAway && claimAt !== null && <Claim client={client} name={other.name} at={claimAt} />}
      {isAway && claimAt === null && (
        <p>
          {other.name} is away. The game is kept until at least {client.keptUntil.value}.
        </p>
      )}
    </div>
  );
}

function Claim({ client, name, at }: { client: RoomClient; name: string; at: number }) {
  const now = useSignal(performance.now());
  useEffect(() => {
    const timer = setInterval(() => {
      now.value = performance.now();
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [now]);
  const left = client.localTime(at) - now.value;
  // The button is there from the start, so that the end of the wait moves nothing.
  return (
    <p>
      <span>
        {name} is away.{" "}
        <span role="timer">You can claim the win {left > 0 ? `in ${reading(left)}` : "now"}.</span>
      </span>
      <Button look="primary" isOff={left > 0} onClick={telling(client, { type: "claim-win" })}>
        Claim the win
      </Button>
    </p>
  );
}
