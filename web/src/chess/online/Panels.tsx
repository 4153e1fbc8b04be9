/** What a game in a room has in place of the solo game's buttons. */

import { mdiFlagOutline, mdiHandshakeOutline } from "@mdi/js";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { OnlineCommand } from "../../generated/chess";
import type { RoomClient } from "../../online/client";
import { rematchOf } from "../../online/RoomPage";
import type { Furnishing } from "../../online/Seats";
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
    fate: `A seat is kept for whoever loses the connection, but their clock runs on. After ${minutes} minutes their opponent may claim the win.`,
  };
}

function telling(client: RoomClient, command: OnlineCommand) {
  return () => client.tell(command);
}

export function PlayerButtons({ online: { client, shared, isDeclined } }: Props) {
  if (seat.value === null || view.value.phase !== "play") return null;
  const resign = telling(client, { type: "resign" });
  return (
    <div class="controls row game-buttons">
      <Button
        icon={mdiHandshakeOutline}
        isOff={shared.value?.offer !== null || isDeclined.value}
        onClick={telling(client, { type: "offer-draw" })}
      >
        Offer draw
      </Button>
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
  return (
    <div class="row">
      {seat.value && (
        <Button look="primary" isOff={hasAsked} onClick={ask}>
          Rematch
        </Button>
      )}
      {client.isHost.value && (
        <Button onClick={telling(client, { type: "adjourn" })}>Back to the lobby</Button>
      )}
      <p aria-live="polite">{news}</p>
    </div>
  );
}

/** What the other player has done off the board: offered or declined a draw, or gone. */
export function Tidings({ online }: Props) {
  const { client } = online;
  const offer = online.shared.value?.offer;
  const other = seat.value && client.sitter(seat.value === "white" ? "black" : "white");
  const { phase } = view.value;
  return (
    <div class="tidings controls" aria-live="polite">
      {offer && offer === seat.value && <p>You have offered a draw.</p>}
      {other && online.isDeclined.value && <p>{other.name} declined the draw.</p>}
      {offer && offer !== seat.value && (
        <p>
          <span>{client.sitter(offer)?.name} offers a draw.</span>
          {seat.value && (
            <>
              <Button look="primary" onClick={telling(client, { type: "agree-draw" })}>
                Accept
              </Button>
              <Button onClick={telling(client, { type: "decline-draw" })}>Decline</Button>
            </>
          )}
        </p>
      )}
      {phase === "setup" && other && other.away_since !== null && (
        <p>{other.name} is away. Their seat is kept.</p>
      )}
      {phase === "play" && other && other.away_since !== null && (
        <Absence client={client} name={other.name} since={other.away_since} />
      )}
    </div>
  );
}

function Absence({ client, name, since }: { client: RoomClient; name: string; since: number }) {
  const now = useSignal(performance.now());
  useEffect(() => {
    const timer = setInterval(() => {
      now.value = performance.now();
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [now]);
  const left = client.localTime(since + client.patience.claim) - now.value;
  return (
    <p>
      <span>
        {name} is away.{" "}
        {left > 0 && <span role="timer">You can claim the win in {reading(left)}.</span>}
      </span>
      {left <= 0 && (
        <Button look="primary" onClick={telling(client, { type: "claim-win" })}>
          Claim the win
        </Button>
      )}
    </p>
  );
}
