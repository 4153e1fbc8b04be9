/** Saving a game as a file, and choosing one to load. Only Python looks inside it. */

import { useSignal } from "@preact/signals";
import { Button } from "./controls";
import { remark } from "./remark";

export function download(stem: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  const name = `${stem}-${new Date().toISOString().slice(0, 10)}.json`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
  remark.value = { text: `Saved as ${name}.`, isError: false };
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

interface Props {
  readonly limits: { readonly file_bytes: number; readonly file_too_large: string };
  /** Says what loading the file would do, or resolves to null if it can't be loaded. */
  readonly preview: (content: string) => Promise<{ readonly lines: readonly string[] } | null>;
  readonly load: (content: string) => unknown;
}

export function FileLoader({ limits: { file_bytes, file_too_large }, preview, load }: Props) {
  const chosen = useSignal<{ content: string; lines: readonly string[] } | null>(null);

  const choose = async (file: File | undefined) => {
    chosen.value = null;
    remark.value = null;
    if (file === undefined) return;
    const content = file.size > file_bytes ? null : await asBase64(file);
    if (content === null) {
      const text = file.size > file_bytes ? file_too_large : "The browser can’t read that file.";
      remark.value = { text, isError: true };
      return;
    }
    const answer = await preview(content);
    chosen.value = answer && { content, lines: answer.lines };
  };

  const file = chosen.value;
  return (
    <>
      <input
        type="file"
        aria-label="Saved file"
        onChange={({ currentTarget }) => choose(currentTarget.files?.[0])}
      />
      {file && (
        <>
          <ul class="card preview">
            {file.lines.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
          <Button look="primary" onClick={() => load(file.content)}>
            Load this file
          </Button>
        </>
      )}
    </>
  );
}
