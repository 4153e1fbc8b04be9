import { mdiClose } from "@mdi/js";
import { useState } from "preact/hooks";
import { Button } from "../shell/controls";
import { say, t } from "../shell/text";
import { isWaitingForPlayer, type OwnRoom, othersIn, ownRooms, standingOf } from "./ownRooms";

const SHOWN_AT_FIRST = 3;

/** The way back to each of the player's rooms. Any that is waiting for them is always shown. */
export function ReturnLinks() {
  const rooms = ownRooms.offered.value;
  const [showsAll, setShowsAll] = useState(false);
  if (rooms.length === 0) return null;
  const few = Math.max(SHOWN_AT_FIRST, rooms.filter(isWaitingForPlayer).length);
  return (
    <section class="return-links" aria-label={t("return-rooms")}>
      {(showsAll ? rooms : rooms.slice(0, few)).map((room) => (
        <ReturnLink key={room.code} room={room} />
      ))}
      {rooms.length > few && (
        <Button look="quiet" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t("return-fewer") : t("return-all", { count: rooms.length })}
        </Button>
      )}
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
  const names = othersIn(room);
  return (
    <div class="return-link" data-own-turn={isWaitingForPlayer(room)}>
      <a href={`/r/${code}`}>
        <strong>{names.length > 0 ? t("page-room-with", { names }) : t("return-to-room")}</strong>{" "}
        <small>
          {summary && (
            <>
              <bdi>{say(standingOf(room))}</bdi> · {t("return-game", { game: summary.game })}{" "}
            </>
          )}
          <span class="which">{code}</span>
        </small>
      </a>
      <Button
        look="quiet"
        icon={mdiClose}
        label={t("return-dismiss", { code })}
        onClick={() => ownRooms.dismiss(code)}
      />
    </div>
  );
}
