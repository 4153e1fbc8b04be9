/** Saving a game as a file, or as a page that plays by itself. */

import { mdiDownload } from "@mdi/js";
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { backup } from "../hosts/copy";
import { mayBeCleared } from "../hosts/persistence";
import { Button } from "./controls";
import { messageOf, remark } from "./remark";
import { localTable } from "./replaced";

const WARNED_KEY = "parlour.warned-of-clearing";

export function download(stem: string, text: string): void {
  save(stem, "json", new Blob([text], { type: "application/json" }));
}

function save(stem: string, suffix: string, content: Blob): void {
  const name = `${stem}-${today()}.${suffix}`;
  // It is never revoked: a browser may read it only once the player has answered a question.
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  remark.value = { text: `Saved as ${name}.`, isError: false };
}

/** The player's own date, as 2031-04-09. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

interface CopyProps {
  readonly stem: string;
  /** Resolves to null if the table refused, and has said why. */
  readonly make: () => Promise<Blob | null>;
}

export function CopySaver({ stem, make }: CopyProps) {
  const isMaking = useSignal(false);
  const saves = (name: string, making: CopyProps["make"]) => async () => {
    isMaking.value = true;
    remark.value = { text: "Making the copy…", isError: false };
    try {
      const copy = await making();
      if (copy) save(name, "html", copy);
    } catch (error) {
      remark.value = { text: `The copy couldn’t be made. ${messageOf(error)}`, isError: true };
    }
    isMaking.value = false;
  };
  const everything = async () => localTable && backup(localTable.shelf);
  return (
    <>
      <p class="note">
        A playable copy is one web page of about 9 MB that needs no server or network. It holds this
        game alone, so you can pass it on.
      </p>
      <Button icon={mdiDownload} isOff={isMaking.value} onClick={saves(stem, make)}>
        Save a playable copy
      </Button>
      <p class="note">
        A backup is such a page with all that you have in Ludo and chess: games, names, records,
        armies and settings. Each game can load it.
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
  const isNews = useSignal(!remembering(() => localStorage.getItem(WARNED_KEY)));
  const isShown = isNews.value && mayBeCleared.value;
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
