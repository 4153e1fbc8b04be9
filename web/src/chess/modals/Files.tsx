import { signal } from "@preact/signals";
import { FileLoader } from "../../shell/files";
import { reveal } from "../../shell/focus";
import { remark } from "../../shell/remark";
import { ClearingNote, CopySaver, saveGame } from "../../shell/saving";
import { message, t } from "../../shell/text";
import { localView } from "../state";
import { FILE_STEM, local, store } from "../table";
import { closeModal, type Modal, modal } from "./modal";

/** The opening of the Options in which a file was last saved. */
const savedIn = signal<Modal | null>(null);

export async function saveFile(): Promise<void> {
  remark.value = { text: message("offline-saving"), isError: false };
  if (await saveGame(store, FILE_STEM)) savedIn.value = modal.value;
}

/** Save Offline File writes the small file at once, and then offers this. */
export function CopyOffer() {
  if (!local || savedIn.value !== modal.value) return <ClearingNote />;
  return (
    <div class="card menu" ref={reveal}>
      <p class="note">{t("offline-saved-note")}</p>
      <h3>{t("offline-copy-offer")}</h3>
      <CopySaver stem={FILE_STEM} local={local} />
    </div>
  );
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
