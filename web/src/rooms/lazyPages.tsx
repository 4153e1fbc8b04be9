/** The lobby, the room's dialog, its waits and its emotes, which only a room's page loads. */

import { lazy, NotLoaded, onDemand } from "../shell/later";
import { roomCode } from "./directory";

const pages = onDemand(() => import("./pages"));

if (roomCode) pages.use(() => {});

export const LobbyPage = lazy(pages, "LobbyPage", NotLoaded);
export const RoomPage = lazy(pages, "RoomPage", NotLoaded);
export const WaitNote = lazy(pages, "WaitNote", NotLoaded);
export const IdleWarning = lazy(pages, "IdleWarning");
export const IdleBanner = lazy(pages, "IdleBanner");
export const EmoteButton = lazy(pages, "EmoteButton");
export const EmoteBubble = lazy(pages, "EmoteBubble");
