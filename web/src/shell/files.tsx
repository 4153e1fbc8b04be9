/** Choosing a saved file to load. Only Python looks inside it. */

import { mdiUpload } from "@mdi/js";
import { useSignal } from "@preact/signals";
import type { GameName } from "../net/backend";
import type { LocalPlay } from "../net/localPlay";
import { asFile, type EmbeddedSaves, LARGEST_COPY, OPENING } from "../storage/embeddedSaves";
import { addPastGames } from "../storage/pastGames";
import { asBase64 } from "./base64";
import { Button, Glyph } from "./controls";
import { EarlierGames } from "./EarlierGames";
import { reveal } from "./focus";
import { remark } from "./remark";
import { storageOf } from "./saving";
import { message, PlayerError, say, type Text, t, textOf } from "./text";

/** One game of a playable copy, since the whole page is too long to send to the backend. */
function fileInCopy(page: string, game: GameName): string {
  const start = page.lastIndexOf(OPENING);
  if (start < 0) throw new PlayerError(message("copy-blank"));
  try {
    const [text = ""] = page.slice(start + OPENING.length).split("<", 1);
    const { format, slots }: EmbeddedSaves = JSON.parse(text);
    return asFile(game, slots?.[game], format);
  } catch {
    throw new PlayerError(message("copy-damaged"));
  }
}

/** The bytes go to the backend as they are, since it knows the encodings. */
export async function contentOf(file: File, game: GameName, largest: number): Promise<string> {
  const unreadable = () => Promise.reject(new PlayerError(message("page-file-unread")));
  const start = await file.slice(0, 1000).text().catch(unreadable);
  const isCopy = start.includes('<meta name="parlour-host"');
  const most = isCopy ? LARGEST_COPY : largest;
  if (file.size > most) {
    throw new PlayerError(message("file-too-large", { megabytes: most / 1_000_000 }));
  }
  const saved = isCopy ? new Blob([fileInCopy(await file.text().catch(unreadable), game)]) : file;
  if (saved.size > largest) {
    throw new PlayerError(message("copy-game-too-large", { megabytes: largest / 1_000_000 }));
  }
  return asBase64(saved).catch(unreadable);
}

/** Only a backup has any, and only the page keeps them. */
function pastGamesIn(content: string, game: GameName): unknown {
  try {
    const bytes = Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0));
    return JSON.parse(new TextDecoder().decode(bytes)).slots[game].past;
  } catch {
    return null;
  }
}

/** What loading a file would do. */
interface Preview {
  readonly lines: readonly Text[];
}

interface Props {
  readonly local: LocalPlay;
  /** In bytes. A larger file wouldn't fit in a message. */
  readonly largest: number;
  /** A file, or an earlier game, is on the table. */
  readonly onLoaded: () => void;
}

export function FileLoader({ local, largest, onLoaded }: Props) {
  const name = useSignal("");
  const chosen = useSignal<(Preview & { readonly content: string }) | null>(null);

  const choose = async (file: File | undefined) => {
    chosen.value = null;
    remark.value = null;
    if (file === undefined) return;
    try {
      const content = await contentOf(file, local.game, largest);
      const query = { type: "preview-file", content };
      const preview = (await local.store.ask(query, "previewed")) as Preview | null;
      chosen.value = preview && { content, lines: preview.lines };
    } catch (error) {
      remark.value = { text: textOf(error), isError: true };
    }
  };

  const load = async (content: string) => {
    const command = { type: "load-file", content };
    if (!(await local.store.tell(command))) return;
    await addPastGames(local.game, pastGamesIn(content, local.game));
    onLoaded();
  };

  const file = chosen.value;
  return (
    <>
      {storageOf(local).is_full && <p class="note">{t("profile-full")}</p>}
      {/* The browser's own button would be in the browser's language. */}
      <label class="button file-button">
        <Glyph path={mdiUpload} />
        {t("loading-file")}
        <input
          type="file"
          // Or choosing the same file again, after a refusal or a change to it, would do nothing.
          onClick={({ currentTarget }) => {
            currentTarget.value = "";
            chosen.value = null;
            name.value = "";
          }}
          onChange={({ currentTarget }) => {
            name.value = currentTarget.files?.[0]?.name ?? "";
            choose(currentTarget.files?.[0]);
          }}
        />
      </label>
      {name.value && <small class="file-name">{name.value}</small>}
      {file && (
        <div class="chosen-file" key={file.content} ref={reveal}>
          <ul class="card preview">
            {file.lines.map(say).map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
          <Button look="primary" onClick={() => load(file.content)}>
            {t("loading-confirm")}
          </Button>
        </div>
      )}
      <EarlierGames local={local} onRestored={onLoaded} />
    </>
  );
}
