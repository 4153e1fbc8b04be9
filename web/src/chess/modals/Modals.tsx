import type { ComponentChildren, ComponentType } from "preact";
import { HistoryPage, IdleBanner, RoomPage } from "../../rooms/lazyPages";
import { PLAY_WITH_FRIENDS } from "../../rooms/PeopleButton";
import { Button } from "../../shell/controls";
import { Dialog } from "../../shell/Dialog";
import { lazyComponent, NotLoaded, onFirstPress } from "../../shell/lazy";
import { say } from "../../shell/text";
import { withWords } from "../../text/loading";
import { Menu } from "../activities/lazyPanels";
import { MORE_TO_PLAY } from "../activities/opening";
import { roomProps } from "../rooms/Panels";
import { room } from "../table";
import { closeModal, goBack, type Modal, modal, type PageName } from "./modal";
import { Bans, Packs } from "./Packs";
import { Settings } from "./Settings";

const pages = onFirstPress(() => withWords(import("./dialogPages"), "dialogs", "chess-dialogs"));

const PAGES: Readonly<Record<PageName, readonly [string, ComponentType]>> = {
  options: ["Options", lazyComponent(pages, "Options", NotLoaded)],
  settings: ["Settings", Settings],
  packs: ["Packs", Packs],
  bans: ["Ban Modes", Bans],
  creator: ["Piece Creator", lazyComponent(pages, "Creator", NotLoaded)],
  load: ["Load Offline File", lazyComponent(pages, "LoadFile", NotLoaded)],
  upcoming: ["Upcoming", lazyComponent(pages, "Upcoming", NotLoaded)],
  almanac: ["Piece Almanac", lazyComponent(pages, "Almanac", NotLoaded)],
  achievements: ["Achievements", lazyComponent(pages, "Achievements", NotLoaded)],
  activities: [MORE_TO_PLAY, Menu],
  armies: ["Armies", lazyComponent(pages, "Armies", NotLoaded)],
  friends: [PLAY_WITH_FRIENDS, lazyComponent(pages, "Friends", NotLoaded)],
  "local-games": ["Rooms", lazyComponent(pages, "LocalGames", NotLoaded)],
  "past-games": ["Past games", lazyComponent(pages, "PastGamesPage", NotLoaded)],
  share: ["Share", lazyComponent(pages, "Share", NotLoaded)],
  "fair-terms": ["Fair terms", lazyComponent(pages, "FairTerms", NotLoaded)],
  score: ["Score", () => room && <HistoryPage {...roomProps(room)} />],
  room: ["Room", () => room && <RoomPage {...roomProps(room)} />],
};

function contentOf(open: Modal): readonly [string, ComponentChildren] {
  if (open.name === "handover") {
    return [
      `Pass the device to ${open.side}`,
      <>
        <p>{say(open.text)}</p>
        <Button look="primary" onClick={closeModal}>
          {open.side} is ready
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
      open.title,
      <>
        <p>{say(open.text)}</p>
        <div class="row">
          <Button onClick={goBack}>Cancel</Button>
          <Button look="danger" onClick={proceed}>
            {open.verb}
          </Button>
        </div>
      </>,
    ];
  }
  const [title, Page] = PAGES[open.name];
  return [title, <Page key={open.name} />];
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
