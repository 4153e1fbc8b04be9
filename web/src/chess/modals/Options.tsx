import { mdiCancel, mdiCog, mdiDownload, mdiPencilRuler, mdiTelescope, mdiUpload } from "@mdi/js";
import { PLAY_WITH_FRIENDS } from "../../rooms/PeopleButton";
import { Button } from "../../shell/controls";
import { CopyOffer, saveFile } from "./Files";
import { opens } from "./modal";

const ENTRIES = [
  ["Settings", mdiCog, opens("settings")],
  ["Ban Modes", mdiCancel, opens("bans")],
  ["Piece Creator", mdiPencilRuler, opens("creator")],
  ["Save Offline File", mdiDownload, saveFile],
  ["Load Offline File", mdiUpload, opens("load")],
  ["Upcoming", mdiTelescope, opens("upcoming")],
] as const;

export function Options() {
  return (
    <div class="menu">
      {ENTRIES.map(([name, icon, run]) => (
        <Button key={name} icon={icon} onClick={run}>
          {name}
        </Button>
      ))}
      <CopyOffer />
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
