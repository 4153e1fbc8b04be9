import { useLayoutEffect } from "preact/hooks";
import { HistoryPage, IdleBanner, RoomPage } from "../../rooms/lazyPages";
import { Segments } from "../../shell/controls";
import { Dialog } from "../../shell/Dialog";
import { lazyComponent, NotLoaded, onFirstPress } from "../../shell/lazy";
import { t } from "../../shell/text";
import { withWords } from "../../text/loading";
import { focusRollButton, showPage } from "../controls";
import { roomProps } from "../room";
import type { SceneProps } from "../scene";
import { FILE_STEM, local, openPage, type Page, playback, room } from "../table";
import { GamePage } from "./GamePage";
import { SettingsPage } from "./SettingsPage";

const pages = onFirstPress(() => withWords(import("./dialogPages"), "dialogs", "ludo-dialogs"));
const DicePage = lazyComponent(pages, "DicePage", NotLoaded);
const RecordsPage = lazyComponent(pages, "RecordsPage", NotLoaded);
const PastGames = lazyComponent(pages, "PastGames", NotLoaded);
const SharePage = lazyComponent(pages, "SharePage", NotLoaded);
const FriendsPage = lazyComponent(pages, "FriendsPage", NotLoaded);

/** Each with the key of its tab's label. */
const PAGES: readonly (readonly [Page, string])[] = [
  ["game", "ludo-tab-game"],
  ["settings", "label-settings"],
  ["dice", "ludo-tab-dice"],
  ["records", "ludo-tab-records"],
];

const ROOM_PAGES: typeof PAGES = [
  ["room", "label-room"],
  ["score", "label-score"],
];

/** A room and a replay have no game to set up or load. */
const FEWER_PAGES = PAGES.slice(1, 3);

/** The page's one dialog: the Options, the room, or the ways to play with friends. */
export function Options(props: SceneProps) {
  const page = openPage.value;
  const isOpen = page !== null;
  const close = () => showPage(null);
  // Back on the Options button, the focus would turn the next Space from a roll into a reopening.
  useLayoutEffect(() => (isOpen ? () => queueMicrotask(focusRollButton) : undefined), [isOpen]);
  if (page === "friends") {
    return (
      <Dialog showing={page} title={t("label-play-with-friends")} onClose={close}>
        <FriendsPage />
      </Dialog>
    );
  }
  if (page === "share") {
    return (
      <Dialog showing={page} title={t("label-share")} onClose={close}>
        <SharePage />
      </Dialog>
    );
  }
  if (page === "past" && local) {
    return (
      <Dialog
        showing={page}
        title={t("label-past-games")}
        onClose={close}
        onBack={() => showPage("records")}
      >
        <PastGames local={local} fileStem={FILE_STEM} />
      </Dialog>
    );
  }
  if (page === "sharing") {
    return (
      <Dialog
        showing={page}
        title={t("friends-here")}
        onClose={close}
        onBack={() => showPage("friends")}
      >
        <div class="page">
          <GamePage {...props} leastPeople={2} />
        </div>
      </Dialog>
    );
  }
  const isOfRoom = page === "room" || page === "score";
  const title = t(isOfRoom ? "label-room" : "label-options");
  const tabs = isOfRoom ? ROOM_PAGES : room || playback.value ? FEWER_PAGES : PAGES;
  return (
    <Dialog
      showing={page && "options"}
      title={title}
      onClose={close}
      banner={room && <IdleBanner {...roomProps(room)} />}
    >
      <nav aria-label={title}>
        <Segments
          label={t("ludo-tabs")}
          choices={tabs.map(([each, key]) => [each, t(key)])}
          value={page}
          onChange={showPage}
        />
      </nav>
      {/* It stays, hidden, so that a look at another page doesn't lose a half-made set-up. */}
      {!room && !playback.value && (
        <div class="page" hidden={page !== "game"}>
          <GamePage {...props} />
        </div>
      )}
      {page === "room" && room && <RoomPage {...roomProps(room)} />}
      {page === "score" && room && <HistoryPage {...roomProps(room)} />}
      {page === "settings" && <SettingsPage />}
      {page === "dice" && <DicePage {...props} />}
      {page === "records" && <RecordsPage />}
    </Dialog>
  );
}
