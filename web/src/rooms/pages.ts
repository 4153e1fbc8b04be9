/** What `lazyPages.tsx` loads, as one file. */

import "./pages.css";

export { EmoteBubble, EmoteButton } from "./EmoteControls";
export { follow } from "./following";
export { HistoryPage } from "./HistoryPage";
export { IdleBanner, IdleWarning } from "./IdleWarning";
export { LobbyPage } from "./LobbyPage";
export { RoomPage } from "./RoomPage";
export { WaitNote } from "./WaitNote";
