import { roomCode } from "../rooms/directory";
import { Entrance } from "../rooms/Entrance";
import { isOwnTurn, type OwnRoom, ownRooms } from "../rooms/ownRooms";
import { ReturnLinks } from "../rooms/ReturnLinks";
import { alertOfTurns } from "../rooms/turnAlerts";
import { renderPage, renderPart } from "../shell/page";
import { startLanguage } from "../text/loading";
import { followWhatsNext } from "./WhatsNext";

const REFRESH_MS = 60_000;

const GAMES = [
  ["ludo", "New Ludo room"],
  ["chess", "New chess room"],
] as const;

/** The server sends this page for a room's link only if there is no such room. */
function NoSuchRoom() {
  return (
    <p class="panel no-such-room" role="alert">
      There is no room at that link. It may be mistyped, or the room may have expired.{" "}
      <a href="#online">Try a code, or make a room.</a>
    </p>
  );
}

const codeOf = ({ code }: OwnRoom) => code;

/** The page may be left open, so it keeps asking how its rooms stand. */
function followTurns(): void {
  ownRooms.offered.subscribe((rooms) => {
    const turns = rooms.filter(isOwnTurn);
    // A live game is probably being played in another tab.
    const slow = turns.filter(({ summary }) => summary?.days_a_move);
    if (ownRooms.hasAnswers) alertOfTurns(turns.map(codeOf), slow.map(codeOf));
  });
  setInterval(() => ownRooms.refresh(), REFRESH_MS);
}

await startLanguage("home", "ladder");

// A reload would otherwise scroll to where the room's own page was, and past the message.
if (roomCode) history.scrollRestoration = "manual";
ownRooms.watch();
followTurns();

renderPage(<Entrance games={GAMES} />, document.getElementById("entrance") as HTMLElement);
renderPart(
  <>
    {roomCode && <NoSuchRoom />}
    <ReturnLinks />
  </>,
  document.getElementById("your-rooms") as HTMLElement,
);
followWhatsNext(document.getElementById("whats-next") as HTMLElement);
