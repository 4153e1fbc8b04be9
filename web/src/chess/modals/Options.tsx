import { mdiCancel, mdiCog, mdiDownload, mdiPencilRuler, mdiTelescope, mdiUpload } from "@mdi/js";
import { hasServer } from "../../net/exported";
import { NeedsServer } from "../../rooms/Entrance";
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
          Room Multiplayer <span class="pill">Arrived</span>
        </h3>
        <p>It is here: play a friend on another device, live, by sharing a room’s code.</p>
      </div>
      {hasServer ? (
        <Button look="primary" onClick={opens("online")}>
          Play online
        </Button>
      ) : (
        <NeedsServer />
      )}
      <p class="note">Two people can also share this device, or pass a game along as text.</p>
      <Button onClick={opens("rooms")}>Open Rooms</Button>
    </>
  );
}
