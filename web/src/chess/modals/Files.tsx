import { download, FileLoader } from "../../shell/files";
import { guide } from "../store";
import { ask, tell } from "../table";
import { closeModal } from "./modal";

export async function saveFile(): Promise<void> {
  const exported = await ask({ type: "export-file" }, "exported");
  if (exported) download("point-draft-chess", exported.text);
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
