import type { ComponentChildren, ComponentType } from "preact";
import { IdleBanner, RoomPage } from "../../rooms/lazyPages";
import { PLAY_WITH_FRIENDS, PlayWithFriends } from "../../rooms/PlayWithFriends";
import { Button } from "../../shell/controls";
import { Dialog } from "../../shell/Dialog";
import { say } from "../../shell/text";
import { roomProps } from "../rooms/Panels";
import { room } from "../table";
import { Achievements } from "./Achievements";
import { Almanac } from "./Almanac";
import { Armies } from "./Armies";
import { Creator } from "./Creator";
import { LoadFile } from "./Files";
import { LocalGames } from "./LocalGames";
import { closeModal, goBack, type Modal, modal, opens, type PageName } from "./modal";
import { Options, Upcoming } from "./Options";
import { Bans, Packs } from "./Packs";
import { Settings } from "./Settings";

const PAGES: Readonly<Record<PageName, readonly [string, ComponentType]>> = {
  options: ["Options", Options],
  settings: ["Settings", Settings],
  packs: ["Packs", Packs],
  bans: ["Ban Modes", Bans],
  creator: ["Piece Creator", Creator],
  load: ["Load Offline File", LoadFile],
  upcoming: ["Upcoming", Upcoming],
  almanac: ["Piece Almanac", Almanac],
  achievements: ["Achievements", Achievements],
  armies: ["Armies", Armies],
  friends: [PLAY_WITH_FRIENDS, Friends],
  "local-games": ["Rooms", LocalGames],
  room: ["Room", () => room && <RoomPage {...roomProps(room)} />],
};

function Friends() {
  const note = "Two people take turns here, or pass a game along as text.";
  return (
    <PlayWithFriends game="chess" sharing={{ note, label: "Rooms", open: opens("local-games") }} />
  );
}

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
