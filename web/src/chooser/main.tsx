import { roomCode } from "../rooms/directory";
import { Entrance } from "../rooms/Entrance";
import { renderPage } from "../shell/page";

const GAMES = [
  ["ludo", "New Ludo room"],
  ["chess", "New chess room"],
] as const;

const MISSING = "There is no room at that link. It may be mistyped, or the room may have expired.";

// The server sends this page for a room's link only if there is no such room.
const holder = document.getElementById("entrance") as HTMLElement;
renderPage(<Entrance games={GAMES} problem={roomCode ? MISSING : undefined} />, holder);
