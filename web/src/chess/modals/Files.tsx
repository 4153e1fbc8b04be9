import { useSignal } from "@preact/signals";
import { Button } from "../controls";
import { guide, remark } from "../store";
import { ask, tell } from "../table";
import { closeModal } from "./modal";

export async function saveFile(): Promise<void> {
  const exported = await ask({ type: "export-file" }, "exported");
  if (exported === null) return;
  const href = URL.createObjectURL(new Blob([exported.text], { type: "application/json" }));
  const download = `point-draft-chess-${new Date().toISOString().slice(0, 10)}.json`;
  Object.assign(document.createElement("a"), { href, download }).click();
  URL.revokeObjectURL(href);
  remark.value = { text: `Saved as ${download}.`, isError: false };
}

/** The bytes go to the table as they are, since it knows the encodings. */
function asBase64(file: File): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });
}

export function LoadFile() {
  const chosen = useSignal<{ content: string; lines: readonly string[] } | null>(null);

  const preview = async (file: File | undefined) => {
    const { file_bytes, file_too_large } = guide.value.limits;
    chosen.value = null;
    remark.value = null;
    if (file === undefined) return;
    const content = file.size > file_bytes ? null : await asBase64(file);
    if (content === null) {
      const text = file.size > file_bytes ? file_too_large : "The browser can’t read that file.";
      remark.value = { text, isError: true };
      return;
    }
    const answer = await ask({ type: "preview-file", content }, "previewed");
    chosen.value = answer && { content, lines: answer.lines };
  };

  const file = chosen.value;
  return (
    <>
      <p class="note">Choose a file from Save Offline File. Nothing changes until you load it.</p>
      <input
        type="file"
        aria-label="Saved file"
        onChange={({ currentTarget }) => preview(currentTarget.files?.[0])}
      />
      {file && (
        <>
          <ul class="card preview">
            {file.lines.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
          <Button
            look="primary"
            onClick={async () => {
              if (await tell({ type: "load-file", content: file.content })) closeModal();
            }}
          >
            Load this file
          </Button>
        </>
      )}
    </>
  );
}
