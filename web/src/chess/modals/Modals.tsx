import type { ComponentChildren, ComponentType } from "preact";
import { HistoryPage, IdleBanner, RoomPage } from "../../rooms/lazyPages";
import { Button } from "../../shell/controls";
import { Dialog } from "../../shell/Dialog";
import { lazyComponent, NotLoaded, onFirstPress } from "../../shell/lazy";
import { say, t } from "../../shell/text";
import { withWords } from "../../text/loading";
import { Menu } from "../activities/lazyPanels";
import { roomProps } from "../rooms/Panels";
import { room } from "../table";
import { closeModal, goBack, type Modal, modal, type PageName } from "./modal";
import { Bans, Packs } from "./Packs";
import { Settings } from "./Settings";

const pages = onFirstPress(() => withWords(import("./dialogPages"), "dialogs", "chess-dialogs"));

/** Each page, after its title's key. */
const PAGES: Readonly<Record<PageName, readonly [string, ComponentType]>> = {
  options: ["label-options", lazyComponent(pages, "Options", NotLoaded)],
  settings: [room ? "label-options" : "label-settings", Settings],
  packs: ["title-packs", Packs],
  bans: ["title-bans", Bans],
  creator: ["title-creator", lazyComponent(pages, "Creator", NotLoaded)],
  load: ["title-load", lazyComponent(pages, "LoadFile", NotLoaded)],
  copies: ["title-copies", lazyComponent(pages, "Copies", NotLoaded)],
  upcoming: ["title-upcoming", lazyComponent(pages, "Upcoming", NotLoaded)],
  almanac: ["title-almanac", lazyComponent(pages, "Almanac", NotLoaded)],
  achievements: ["title-achievements", lazyComponent(pages, "Achievements", NotLoaded)],
  activities: ["title-activities", Menu],
  armies: ["title-armies", lazyComponent(pages, "Armies", NotLoaded)],
  friends: ["label-play-with-friends", lazyComponent(pages, "Friends", NotLoaded)],
  "local-games": ["title-local-games", lazyComponent(pages, "LocalGames", NotLoaded)],
  "past-games": ["label-past-games", lazyComponent(pages, "PastGamesPage", NotLoaded)],
  share: ["label-share", lazyComponent(pages, "Share", NotLoaded)],
  "fair-terms": ["title-fair-terms", lazyComponent(pages, "FairTerms", NotLoaded)],
  score: ["label-score", () => room && <HistoryPage {...roomProps(room)} />],
  room: ["label-room", () => room && <RoomPage {...roomProps(room)} />],
};

function contentOf(open: Modal): readonly [string, ComponentChildren] {
  if (open.name === "handover") {
    return [
      t("play-hand-over", { side: open.side }),
      <>
        <p>{say(open.text)}</p>
        <Button look="primary" onClick={closeModal}>
          {t("play-handed-over", { side: open.side })}
        </Button>
      </>,
    ];
  }
  if (open.name === "confirm") {
    const proceed = () => {
      goBack();
      open.run();
    };
    return [
      say(open.title),
      <>
        <p>{say(open.text)}</p>
        <div class="row">
          <Button onClick={goBack}>{t("label-cancel")}</Button>
          <Button look="danger" onClick={proceed}>
            {say(open.verb)}
          </Button>
        </div>
      </>,
    ];
  }
  const [title, Page] = PAGES[open.name];
  return [t(title), <Page key={open.name} />];
}

/** Shows whichever modal is open. */
export function Modals() {
  const open = modal.value;
  const [title, content] = open ? contentOf(open) : [];
  const onBack = open?.parent ? goBack : undefined;
  return (
    <Dialog
      showing={open}
      kind={open?.name}
      title={title}
      onClose={closeModal}
      onBack={onBack}
      banner={room && <IdleBanner {...roomProps(room)} />}
    >
      {content}
    </Dialog>
  );
}
