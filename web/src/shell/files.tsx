/** Choosing a saved file to load. Only Python looks inside it. */

import { useSignal } from "@preact/signals";
import type { Hello } from "../generated/protocol";
import type { LocalTable } from "../net/store";
import { cargoIn } from "../storage/embeddedSaves";
import { asBase64 } from "./base64";
import { Button } from "./controls";
import { reveal } from "./focus";
import { messageOf, remark } from "./remark";
import { ReplacedGames } from "./replaced";

/** Far more than an export and its games come to. */
const LARGEST_COPY = 30_000_000;

/** The bytes go to the table as they are, since it knows the encodings. */
async function contentOf(
  file: File,
  game: Hello["game"],
  limits: Props["limits"],
): Promise<string> {
  const unreadable = () => Promise.reject(new Error("The browser can’t read that file."));
  const start = await file.slice(0, 1000).text().catch(unreadable);
  const isCopy = start.includes('<meta name="parlour-host"') && file.size <= LARGEST_COPY;
  const saved = isCopy ? new Blob([cargoIn(await file.text(), game)]) : file;
  if (saved.size > limits.file_bytes) throw new Error(limits.file_too_large);
  return asBase64(saved).catch(unreadable);
}

interface Props {
  readonly table: LocalTable;
  readonly limits: { readonly file_bytes: number; readonly file_too_large: string };
  /** Says what loading the file would do, or resolves to null if it can't be loaded. */
  readonly preview: (content: string) => Promise<{ readonly lines: readonly string[] } | null>;
  /** Resolves to whether the table took it. */
  readonly load: (content: string) => Promise<boolean>;
  /** A file, or an earlier game, is on the table. */
  readonly onLoaded: () => void;
}

export function FileLoader({ table, limits, preview, load, onLoaded }: Props) {
  const chosen = useSignal<{ content: string; lines: readonly string[] } | null>(null);

  const choose = async (file: File | undefined) => {
    chosen.value = null;
    remark.value = null;
    if (file === undefined) return;
    let content: string;
    try {
      content = await contentOf(file, table.game, limits);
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
        // Or choosing the same file again, after a refusal or a change to it, would do nothing.
        onClick={({ currentTarget }) => {
          currentTarget.value = "";
          chosen.value = null;
        }}
        onChange={({ currentTarget }) => choose(currentTarget.files?.[0])}
      />
      {file && (
        <div class="chosen-file" key={file.content} ref={reveal}>
          <ul class="card preview">
            {file.lines.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
          <Button look="primary" onClick={async () => (await load(file.content)) && onLoaded()}>
            Load this file
          </Button>
        </div>
      )}
      <ReplacedGames table={table} onRestored={onLoaded} />
    </>
  );
}
