import { FileLoader } from "../../shell/files";
import { remark } from "../../shell/remark";
import { CopySaver, saveGame } from "../../shell/saving";
import { message, t } from "../../shell/text";
import { localView } from "../state";
import { FILE_STEM, local, store } from "../table";
import { closeModal } from "./modal";

export async function saveFile(): Promise<void> {
  remark.value = { text: message("offline-saving"), isError: false };
  await saveGame(store, FILE_STEM);
}

export function Copies() {
  return <div class="menu">{local && <CopySaver stem={FILE_STEM} local={local} />}</div>;
}

export function LoadFile() {
  if (!local || !localView.value) return null;
  return (
    <>
      <p class="note">{t("offline-load-note")}</p>
      <FileLoader local={local} largest={localView.value.largest_file} onLoaded={closeModal} />
    </>
  );
}
