import { mdiClose } from "@mdi/js";
import { Button } from "../shell/controls";
import { say } from "../shell/text";
import { isOwnTurn, type OwnRoom, ownRooms, standingOf } from "./ownRooms";

const GAME_NAMES = { ludo: "Ludo", chess: "Chess" };

/** The way back to each of the player's rooms. */
export function ReturnLinks() {
  const rooms = ownRooms.offered.value;
  if (rooms.length === 0) return null;
  return (
    <section class="return-links" aria-label="Your rooms">
      {rooms.map((room) => (
        <ReturnLink key={room.code} room={room} />
      ))}
    </section>
  );
}

/** For a game's header, which has space for one unfinished room. */
export function FirstReturnLink() {
  const [room] = ownRooms.offered.value;
  if (!room?.summary || room.summary.phase === "over") return null;
  return <ReturnLink key={room.code} room={room} />;
}

function ReturnLink({ room }: { readonly room: OwnRoom }) {
  const { code, summary } = room;
  return (
    <div class="return-link" data-own-turn={isOwnTurn(room)}>
      <a href={`/r/${code}`}>
        <strong>Return to your room</strong>{" "}
        <small>
          {summary && (
            <>
              <bdi>{say(standingOf(room))}</bdi> · {GAME_NAMES[summary.game]}{" "}
            </>
          )}
          <span class="which">{code}</span>
        </small>
      </a>
      <Button
        look="quiet"
        icon={mdiClose}
        label={`Dismiss room ${code}`}
        onClick={() => ownRooms.dismiss(code)}
      />
    </div>
  );
}
