/** What Ludo's page shows of an online room, in its lobby and during a game. */

import { rematchOf } from "../rooms/afterGame";
import type { Room } from "../rooms/room";
import type { RoomProps } from "../rooms/Seats";
import { message, say } from "../shell/text";
import { Swatch } from "./Swatch";
import { FILE_STEM } from "./table";
import type { Colour, Ludo } from "./types";

export function roomProps(room: Room<Ludo>): RoomProps {
  const bots = room.store.step.value?.guide.bots ?? [];
  const seconds = room.patience.gone / 1000;
  return {
    room,
    mark: (colour) => <Swatch colour={colour as Colour} />,
    bots: bots.map((bot) => [bot, message(`ludo-bot-${bot}`)]),
    fileStem: FILE_STEM,
    absenceNote: `A seat is kept for whoever loses the connection. After ${seconds} seconds a bot plays it until they are back.`,
  };
}

/** A wish for a rematch, or a player's absence, if there is either. */
export function describeRoom(room: Room): string {
  const view = room.view.value;
  if (view?.phase !== "playing") return say(rematchOf(room).status);
  const players = view.seats.flatMap(({ member }) => room.person(member) ?? []);
  const away = players.find(({ away_since, is_gone }) => away_since !== null && !is_gone);
  const gone = players.find(({ is_gone }) => is_gone);
  const seconds = room.patience.gone / 1000;
  if (away) return say(message("ludo-player-away", { name: away.name, seconds }));
  return gone ? say(message("ludo-bot-stands-in", { name: gone.name })) : "";
}
