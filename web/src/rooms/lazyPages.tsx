/** The lobby, the room's dialog, its waits and its emotes, which only a room's page loads. */

import { lazyComponent, NotLoaded, onDemand } from "../shell/lazy";
import { roomCode } from "./directory";

const pages = onDemand(() => import("./pages"));

if (roomCode) pages.load();

export const LobbyPage = lazyComponent(pages, "LobbyPage", NotLoaded);
export const RoomPage = lazyComponent(pages, "RoomPage", NotLoaded);
export const WaitNote = lazyComponent(pages, "WaitNote", NotLoaded);
export const IdleWarning = lazyComponent(pages, "IdleWarning");
export const IdleBanner = lazyComponent(pages, "IdleBanner");
export const EmoteButton = lazyComponent(pages, "EmoteButton");
export const EmoteBubble = lazyComponent(pages, "EmoteBubble");
