import { roomCode } from "../rooms/directory";
import { Room } from "../rooms/room";
import { settingsInLocalPlay, settingsInRoom } from "../storage/settings";
import type { GameName } from "./backend";
import { LocalPlay } from "./localPlay";
import type { GameTypes, Presenter } from "./steps";

/** Opens the room that this page's address names, or else the game that this browser stores. */
export function openTable<G extends GameTypes>(
  game: GameName,
  presenter: Presenter<G>,
  defaults: G["settings"],
) {
  if (roomCode) {
    const room = new Room(roomCode, presenter);
    const { store } = room;
    return { store, room, local: null, settings: settingsInRoom(store, game, defaults) };
  }
  const local = new LocalPlay(game, presenter);
  const { store } = local;
  return { store, room: null, local, settings: settingsInLocalPlay(store, defaults) };
}
