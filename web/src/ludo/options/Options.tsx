import { useLayoutEffect } from "preact/hooks";
import { PlayOnline } from "../../rooms/Entrance";
import { RoomPage } from "../../rooms/RoomPage";
import { Segments } from "../../shell/controls";
import { Dialog } from "../../shell/Dialog";
import { type Controls, focusRollButton, type Page } from "../controls";
import { roomProps } from "../room";
import type { Scene } from "../scene";
import { DicePage } from "./DicePage";
import { GamePage } from "./GamePage";
import { PlayPage } from "./PlayPage";
import { RecordsPage } from "./RecordsPage";

export interface PageProps {
  readonly scene: Scene;
  readonly controls: Controls;
}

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

/** All that lies behind the one quiet button. */
export function Options(props: PageProps) {
  const { scene, controls } = props;
  const { room } = controls.table;
  const page = controls.page.value;
  const isOpen = page !== null;
  // Back on the Options button, the focus would turn the next Space from a roll into a reopening.
  useLayoutEffect(() => (isOpen ? () => queueMicrotask(focusRollButton) : undefined), [isOpen]);
  return (
    <Dialog showing={page && "options"} title="Options" onClose={() => controls.open(null)}>
      <nav aria-label="Options">
        <Segments
          label="Page"
          choices={room ? ROOM_PAGES : PAGES}
          value={page}
          onChange={(to) => controls.open(to)}
        />
      </nav>
      {/* It stays, hidden, so that a look at another page doesn't lose a half-made set-up. */}
      {!room && (
        <div class="page" hidden={page !== "game"}>
          <GamePage {...props} />
        </div>
      )}
      {page === "online" &&
        (room ? <RoomPage {...roomProps(room, scene)} /> : <PlayOnline game="ludo" />)}
      {page === "play" && <PlayPage {...props} />}
      {page === "dice" && <DicePage {...props} />}
      {page === "records" && <RecordsPage {...props} />}
    </Dialog>
  );
}
