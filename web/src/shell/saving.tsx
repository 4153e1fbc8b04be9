/** Saving a game as a file, or as a page that plays by itself. */

import { mdiDownload } from "@mdi/js";
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import type { LocalPlay } from "../net/localPlay";
import type { Store } from "../net/store";
import { mayBeCleared } from "../storage/persistence";
import { backup, copyToShare } from "../storage/playableCopy";
import { tryStorage } from "../storage/webStorage";
import { Button } from "./controls";
import { remark } from "./remark";
import { message, t, textOf } from "./text";

const WARNED_KEY = "parlour.warned-of-clearing";

export function download(stem: string, text: string): void {
  saveAs(stem, "json", new Blob([text], { type: "application/json" }));
}

/** Null if the table refused, and has said why. A shared file holds the game alone. */
async function fileOf(store: Store, isShared: boolean): Promise<string | null> {
  const query = { type: "export-file", is_shared: isShared };
  return ((await store.ask(query, "exported")) as { readonly text: string } | null)?.text ?? null;
}

export async function saveGame(store: Store, stem: string): Promise<void> {
  const file = await fileOf(store, false);
  if (file) download(stem, file);
}

export function saveAs(stem: string, suffix: string, content: Blob): void {
  const name = fileName(stem, suffix);
  // It is never revoked: a browser may read it only once the player has answered a question.
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  remark.value = { text: message("page-saved-as", { name }), isError: false };
}

/** It bears the player's own date. */
export function fileName(stem: string, suffix: string): string {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  return `${stem}-${local.toISOString().slice(0, 10)}.${suffix}`;
}

export function SaveButton({ stem, store }: { readonly stem: string; readonly store: Store }) {
  return (
    <Button icon={mdiDownload} onClick={() => saveGame(store, stem)}>
      {t("label-save-game")}
    </Button>
  );
}

/** What a game's local view says of the room for saved data. */
export function storageOf(local: LocalPlay) {
  return local.store.step.value?.local as {
    readonly largest_file: number;
    readonly is_full?: boolean;
  };
}

export function CopySaver({ stem, local }: { readonly stem: string; readonly local: LocalPlay }) {
  const isMaking = useSignal(false);
  const saves = (name: string, make: () => Promise<Blob | null>) => async () => {
    isMaking.value = true;
    remark.value = { text: message("copy-making"), isError: false };
    try {
      const copy = await make();
      if (copy) saveAs(name, "html", copy);
    } catch (error) {
      remark.value = { text: message("copy-failed", { cause: textOf(error) }), isError: true };
    }
    isMaking.value = false;
  };
  const alone = async () => {
    const file = await fileOf(local.store, true);
    return file ? copyToShare(local.game, file) : null;
  };
  const saveBackup = saves("parlour-backup", () =>
    backup(local.saves, storageOf(local).largest_file),
  );
  return (
    <>
      <p class="note">{t("saving-copy-note")}</p>
      <Button icon={mdiDownload} isOff={isMaking.value} onClick={saves(stem, alone)}>
        {t("saving-copy")}
      </Button>
      <p class="note">{t("saving-backup-note")}</p>
      <Button icon={mdiDownload} isOff={isMaking.value} onClick={saveBackup}>
        {t("saving-backup")}
      </Button>
    </>
  );
}

/** A warning beside the way to save a file. It is given once. */
export function ClearingNote() {
  const [isFirstTime] = useState(() => !tryStorage(() => localStorage.getItem(WARNED_KEY)));
  const isShown = isFirstTime && mayBeCleared.value;
  useLayoutEffect(() => {
    if (isShown) tryStorage(() => localStorage.setItem(WARNED_KEY, "yes"));
  }, [isShown]);
  if (!isShown) return null;
  return <p class="note">{t("saving-may-be-cleared")}</p>;
}
