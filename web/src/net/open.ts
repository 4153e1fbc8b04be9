import { effect } from "@preact/signals";
import { roomCode } from "../rooms/directory";
import { roomPages } from "../rooms/lazyPages";
import { ownRooms } from "../rooms/ownRooms";
import { Room } from "../rooms/room";
import { isServerReachable } from "../shell/reachable";
import { type SoundPreferences, setSoundPreferences } from "../shell/sound/speaker";
import { followResults } from "../storage/onlineResults";
import { settingsInLocalPlay, settingsInRoom } from "../storage/settings";
import type { GameName } from "./backend";
import { hasServer } from "./exported";
import { LocalPlay } from "./localPlay";
import type { GameTypes, Presenter } from "./steps";

/** Opens the room that this page's address names, or else the game that this browser stores. */
export function openTable<G extends GameTypes>(
  game: GameName,
  presenter: Presenter<G>,
  defaults: G["settings"],
) {
  type Preferences = G["settings"]["preferences"];
  const mode = roomCode ? new Room(game, roomCode, presenter) : new LocalPlay(game, presenter);
  const { store } = mode;
  const [room, local] = mode instanceof Room ? [mode, null] : [null, mode];
  if (room) roomPages.use(({ follow }) => follow(room));
  if (local && hasServer) {
    ownRooms.watch();
    followResults(local);
  }
  const settings = room
    ? settingsInRoom(store, game, defaults)
    : settingsInLocalPlay(store, game, defaults);
  store.isOnline.subscribe((isOnline) => {
    isServerReachable.value = isOnline;
  });
  effect(() => {
    const chosen = settings.current.value.preferences as SoundPreferences;
    const isWatching = store.step.value?.seat === null;
    setSoundPreferences({ ...chosen, vibration: chosen.vibration && !isWatching });
  });
  /** The props that tie a control to one preference. */
  const preference = <Key extends keyof Preferences>(key: Key) => ({
    value: (settings.current.value.preferences as Preferences)[key],
    onChange: (value: Preferences[Key]) => settings.prefer({ [key]: value } as object),
  });
  return { store, room, local, settings, preference };
}
