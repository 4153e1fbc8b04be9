import { useLayoutEffect } from "preact/hooks";
import { PlayOnline } from "../../rooms/Entrance";
import { RoomPage } from "../../rooms/RoomPage";
import { Segments } from "../../shell/controls";
import { Dialog } from "../../shell/Dialog";
import { focusRollButton, showPage } from "../controls";
import { roomProps } from "../room";
import type { SceneProps } from "../scene";
import { openPage, type Page, room } from "../table";
import { DicePage } from "./DicePage";
import { GamePage } from "./GamePage";
import { PlayPage } from "./PlayPage";
import { RecordsPage } from "./RecordsPage";

const PAGES: readonly (readonly [Page, string])[] = [
  ["game", "Game"],
  ["play", "Play"],
  ["dice", "Dice"],
  ["records", "Records"],
  ["online", "Online"],
];

const ROOM_PAGES: typeof PAGES = [
  ["online", "Room"],
  ["play", "Play"],
  ["dice", "Dice"],
];

/** The page's one dialog, with a tab for each subject. */
export function Options(props: SceneProps) {
  const page = openPage.value;
  const pages = room ? ROOM_PAGES : PAGES;
  const isOpen = page !== null;
  // Back on the Options button, the focus would turn the next Space from a roll into a reopening.
  useLayoutEffect(() => (isOpen ? () => queueMicrotask(focusRollButton) : undefined), [isOpen]);
  return (
    <Dialog showing={page && "options"} title="Options" onClose={() => showPage(null)}>
      <nav aria-label="Options">
        <Segments label="Page" choices={pages} value={page} onChange={showPage} />
      </nav>
      {/* It stays, hidden, so that a look at another page doesn't lose a half-made set-up. */}
      {!room && (
        <div class="page" hidden={page !== "game"}>
          <GamePage {...props} />
        </div>
      )}
      {page === "online" && (room ? <RoomPage {...roomProps(room)} /> : <PlayOnline game="ludo" />)}
      {page === "play" && <PlayPage />}
      {page === "dice" && <DicePage {...props} />}
      {page === "records" && <RecordsPage />}
    </Dialog>
  );
}
