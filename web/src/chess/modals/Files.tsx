import { signal } from "@preact/signals";
import { CopySaver, download, FileLoader } from "../../shell/files";
import { guide } from "../store";
import { ask, table, tell } from "../table";
import { closeModal, type Modal, modal } from "./modal";

/** The opening of the Options in which a file was last saved. */
const savedIn = signal<Modal | null>(null);

export async function saveFile(): Promise<void> {
  const exported = await ask({ type: "export-file", is_shared: false }, "exported");
  if (exported) download("point-draft-chess", exported.text);
  savedIn.value = modal.value;
}

/** Save Offline File writes the small file at once, and then offers this. */
export function CopyOffer() {
  const make = async () => {
    const exported = await ask({ type: "export-file", is_shared: false }, "exported");
    return exported && "playableCopy" in table ? table.playableCopy(exported.text) : null;
  };
  if (savedIn.value !== modal.value) return null;
  return (
    <div class="card menu" ref={reveal}>
      <h3>Take the whole game with you?</h3>
      <CopySaver stem="point-draft-chess" make={make} />
    </div>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

export function LoadFile() {
  return (
    <>
      <p class="note">Choose a file from Save Offline File. Nothing changes until you load it.</p>
      <FileLoader
        limits={guide.value.limits}
        preview={(content) => ask({ type: "preview-file", content }, "previewed")}
        load={async (content) => (await tell({ type: "load-file", content })) && closeModal()}
      />
    </>
  );
}
