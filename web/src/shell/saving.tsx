/** Saving a game as a file, or as a page that plays by itself. */

import { mdiDownload } from "@mdi/js";
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { LocalPlay } from "../net/localPlay";
import { mayBeCleared } from "../storage/persistence";
import { backup, copyToShare } from "../storage/playableCopy";
import { Button } from "./controls";
import { remark } from "./remark";
import { message, textOf } from "./text";

const WARNED_KEY = "parlour.warned-of-clearing";

export function download(stem: string, text: string): void {
  save(stem, "json", new Blob([text], { type: "application/json" }));
}

function save(stem: string, suffix: string, content: Blob): void {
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

interface CopyProps {
  readonly stem: string;
  readonly local: LocalPlay;
  /** The saved file of the game alone, or null if the table refused, and has said why. */
  readonly sharedFile: () => Promise<{ readonly text: string } | null>;
}

export function CopySaver({ stem, local, sharedFile }: CopyProps) {
  const isMaking = useSignal(false);
  const saves = (name: string, make: () => Promise<Blob | null>) => async () => {
    isMaking.value = true;
    remark.value = { text: message("copy-making"), isError: false };
    try {
      const copy = await make();
      if (copy) save(name, "html", copy);
    } catch (error) {
      remark.value = { text: message("copy-failed", { cause: textOf(error) }), isError: true };
    }
    isMaking.value = false;
  };
  const alone = async () => {
    const file = await sharedFile();
    return file && copyToShare(local.game, file.text);
  };
  const everything = () => backup(local.saves);
  return (
    <>
      <p class="note">
        A playable copy is one web page of about 9 MB that needs no server or network. It holds this
        game alone, so you can pass it on.
      </p>
      <Button icon={mdiDownload} isOff={isMaking.value} onClick={saves(stem, alone)}>
        Save a playable copy
      </Button>
      <p class="note">
        A backup is such a page with all that you have in Ludo and chess: games, names, records,
        armies and settings. Each game loads its own part.
      </p>
      <Button
        icon={mdiDownload}
        isOff={isMaking.value}
        onClick={saves("parlour-backup", everything)}
      >
        Save a backup of everything
      </Button>
    </>
  );
}

/** It stands beside the way to save a file, the first time that it is true. */
export function ClearingNote() {
  const isFirstTime = useSignal(!remembering(() => localStorage.getItem(WARNED_KEY)));
  const isShown = isFirstTime.value && mayBeCleared.value;
  useLayoutEffect(() => {
    if (isShown) remembering(() => localStorage.setItem(WARNED_KEY, "yes"));
  }, [isShown]);
  if (!isShown) return null;
  return (
    <p class="note">
      This browser may clear its data, and your games with it. Save a file to keep them.
    </p>
  );
}

/** A browser that blocks storage throws at any use of it. */
function remembering<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
