/** The lobby, the room's dialog, its waits and its emotes, which only a room's page loads. */

import { lazyComponent, NotLoaded, onDemand } from "../shell/lazy";
import { withWords } from "../text/loading";
import { roomCode } from "./directory";

export const roomPages = onDemand(() => withWords(import("./pages"), "rooms"));

if (roomCode) roomPages.load();

export const LobbyPage = lazyComponent(roomPages, "LobbyPage", NotLoaded);
export const RoomPage = lazyComponent(roomPages, "RoomPage", NotLoaded);
export const WaitNote = lazyComponent(roomPages, "WaitNote", NotLoaded);
export const IdleWarning = lazyComponent(roomPages, "IdleWarning");
export const IdleBanner = lazyComponent(roomPages, "IdleBanner");
export const EmoteButton = lazyComponent(roomPages, "EmoteButton");
export const EmoteBubble = lazyComponent(roomPages, "EmoteBubble");
export const HistoryPage = lazyComponent(roomPages, "HistoryPage", NotLoaded);
