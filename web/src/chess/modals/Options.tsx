import {
  mdiCancel,
  mdiCheckerboard,
  mdiCog,
  mdiContentCopy,
  mdiDownload,
  mdiHistory,
  mdiPencilRuler,
  mdiScaleBalance,
  mdiTelescope,
  mdiUpload,
} from "@mdi/js";
import { Button } from "../../shell/controls";
import { ClearingNote } from "../../shell/saving";
import { t } from "../../shell/text";
import { purpose } from "../state";
import { openEmptyBoard } from "../study/opening";
import { saveFile } from "./Files";
import { opens } from "./modal";

const SETTINGS = ["label-settings", mdiCog, opens("settings")] as const;

const OF_OWN_GAME = [
  ["title-bans", mdiCancel, opens("bans")],
  ["title-fair-terms", mdiScaleBalance, opens("fair-terms")],
  ["title-creator", mdiPencilRuler, opens("creator")],
  ["offline-save", mdiDownload, saveFile],
  ["title-load", mdiUpload, opens("load")],
  ["title-copies", mdiContentCopy, opens("copies")],
  ["title-upcoming", mdiTelescope, opens("upcoming")],
] as const;

const STUDY = [
  ["label-past-games", mdiHistory, opens("past-games")],
  ["after-analysis", mdiCheckerboard, openEmptyBoard],
] as const;

export function Options() {
  const isOwn = purpose.value === null;
  return (
    <div class="menu">
      {[SETTINGS, ...(isOwn ? OF_OWN_GAME : []), ...STUDY].map(([key, icon, run]) => (
        <Button key={key} icon={icon} onClick={run}>
          {t(key)}
        </Button>
      ))}
      {isOwn && <ClearingNote />}
    </div>
  );
}

export function Upcoming() {
  return (
    <>
      <div class="card">
        <h3>
          {t("upcoming-rooms")} <span class="pill">{t("upcoming-planned")}</span>
        </h3>
        <p>{t("upcoming-note")}</p>
      </div>
      <Button look="primary" onClick={opens("friends")}>
        {t("label-play-with-friends")}
      </Button>
    </>
  );
}
