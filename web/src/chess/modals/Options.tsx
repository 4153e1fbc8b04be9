import {
  mdiCancel,
  mdiCheckerboard,
  mdiCog,
  mdiDownload,
  mdiHistory,
  mdiPencilRuler,
  mdiPuzzle,
  mdiScaleBalance,
  mdiTelescope,
  mdiUpload,
} from "@mdi/js";
import { PLAY_WITH_FRIENDS } from "../../rooms/PeopleButton";
import { Button } from "../../shell/controls";
import { MORE_TO_PLAY } from "../activities/opening";
import { purpose } from "../state";
import { openEmptyBoard } from "../study/opening";
import { CopyOffer, saveFile } from "./Files";
import { opens } from "./modal";

const SETTINGS = ["Settings", mdiCog, opens("settings")] as const;

const OF_OWN_GAME = [
  ["Ban Modes", mdiCancel, opens("bans")],
  ["Fair terms", mdiScaleBalance, opens("fair-terms")],
  ["Piece Creator", mdiPencilRuler, opens("creator")],
  ["Save Offline File", mdiDownload, saveFile],
  ["Load Offline File", mdiUpload, opens("load")],
  ["Upcoming", mdiTelescope, opens("upcoming")],
] as const;

const STUDY = [
  [MORE_TO_PLAY, mdiPuzzle, opens("activities")],
  ["Past games", mdiHistory, opens("past-games")],
  ["Analysis board", mdiCheckerboard, openEmptyBoard],
] as const;

export function Options() {
  const isOwn = purpose.value === null;
  return (
    <div class="menu">
      {[SETTINGS, ...(isOwn ? OF_OWN_GAME : []), ...STUDY].map(([name, icon, run]) => (
        <Button key={name} icon={icon} onClick={run}>
          {name}
        </Button>
      ))}
      {isOwn && <CopyOffer />}
    </div>
  );
}

export function Upcoming() {
  return (
    <>
      <div class="card">
        <h3>
          Room Multiplayer <span class="pill">Planned</span>
        </h3>
        <p>
          Listed as planned, and you can already play it: with a friend on this device, or online.
        </p>
      </div>
      <Button look="primary" onClick={opens("friends")}>
        {PLAY_WITH_FRIENDS}
      </Button>
    </>
  );
}
