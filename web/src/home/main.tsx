import { roomCode } from "../rooms/directory";
import { isOwnTurn, type OwnRoom, ownRooms } from "../rooms/ownRooms";
import { alertOfTurns } from "../rooms/turnAlerts";
import { renderPage } from "../shell/page";
import { startLanguage } from "../text/loading";
import { Home } from "./Home";
import { followProgress } from "./progress";

const REFRESH_MS = 60_000;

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

await startLanguage({ first: ["home", "ladder"] });

// A reload would otherwise scroll to where the room's own page was, and past the message.
if (roomCode) history.scrollRestoration = "manual";
ownRooms.watch();
followTurns();
followProgress();

renderPage(<Home />, document.querySelector("main") as HTMLElement);
