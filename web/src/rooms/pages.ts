/** What `lazyPages.tsx` loads, as one file. */

export { LobbyPage } from "./LobbyPage";
export { RoomPage } from "./RoomPage";
