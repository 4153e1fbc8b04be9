/** Saving a game as a file, and choosing one to load. Only Python looks inside it. */

import { mdiDownload } from "@mdi/js";
import { useSignal } from "@preact/signals";
import { savedFileIn } from "../hosts/cargo";
import { asBase64 } from "./base64";
import { Button } from "./controls";
import { remark } from "./remark";

/** Far more than an export and its games come to. */
const LARGEST_COPY = 30_000_000;

export function download(stem: string, text: string): void {
  save(stem, "json", new Blob([text], { type: "application/json" }));
}

function save(stem: string, suffix: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  const name = `${stem}-${new Date().toISOString().slice(0, 10)}.${suffix}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
  remark.value = { text: `Saved as ${name}.`, isError: false };
}

interface CopyProps {
  readonly stem: string;
  /** Resolves to null if the table refused, and has said why. */
  readonly make: () => Promise<Blob | null>;
}

export function CopySaver({ stem, make }: CopyProps) {
  const isMaking = useSignal(false);
  const run = async () => {
    isMaking.value = true;
    remark.value = { text: "Making the copy…", isError: false };
    try {
      const copy = await make();
      if (copy) save(stem, "html", copy);
    } catch (error) {
      remark.value = { text: `The copy couldn’t be made. ${messageOf(error)}`, isError: true };
    }
    isMaking.value = false;
  };
  return (
    <>
      <p class="note">
        A playable copy is one web page of about 9 MB that needs no server or network. It holds both
        games, as you have them now, with your results and settings.
      </p>
      <Button icon={mdiDownload} isOff={isMaking.value} onClick={run}>
        Save a playable copy
      </Button>
    </>
  );
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The bytes go to the table as they are, since it knows the encodings. */
async function contentOf(file: File, limits: Props["limits"]): Promise<string> {
  const unreadable = () => Promise.reject(new Error("The browser can’t read that file."));
  const start = await file.slice(0, 1000).text().catch(unreadable);
  const isCopy = start.includes('<meta name="parlour-host"') && file.size <= LARGEST_COPY;
  const saved = isCopy ? new Blob([savedFileIn(await file.text())]) : file;
  if (saved.size > limits.file_bytes) throw new Error(limits.file_too_large);
  return asBase64(saved).catch(unreadable);
}

interface Props {
  readonly limits: { readonly file_bytes: number; readonly file_too_large: string };
  /** Says what loading the file would do, or resolves to null if it can't be loaded. */
  readonly preview: (content: string) => Promise<{ readonly lines: readonly string[] } | null>;
  readonly load: (content: string) => unknown;
}

export function FileLoader({ limits, preview, load }: Props) {
  const chosen = useSignal<{ content: string; lines: readonly string[] } | null>(null);

  const choose = async (file: File | undefined) => {
    chosen.value = null;
    remark.value = null;
    if (file === undefined) return;
    let content: string;
    try {
      content = await contentOf(file, limits);
    } catch (error) {
      remark.value = { text: messageOf(error), isError: true };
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
