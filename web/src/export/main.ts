/** Starts an export: shows the page that its address asks for, and gives a game its backend. */

import { GAMES, type GameName } from "../net/backend";
import type { Exported } from "../net/exported";
import { ELEMENT_ID, type EmbeddedSaves } from "../storage/embeddedSaves";
import { chosenLanguage } from "../text/languages";
import { showPage } from "./pages";
import { blankCopy, download, textOf, words, wordsPart } from "./parts";
import { giveUp, hideSplash, showProgress } from "./splash";
import { t } from "./words";
import { WorkerBackend } from "./workerBackend";

const isSite = document.querySelector('meta[name="parlour-host"][content="site"]') !== null;

async function start(): Promise<void> {
  // It is the last part, so a file in which it unpacks is whole.
  if (!isSite) await textOf("page.html");
  const saves: EmbeddedSaves | null = JSON.parse(
    document.getElementById(ELEMENT_ID)?.textContent ?? "null",
  );
  const query = new URLSearchParams(location.search);
  const game = GAMES.find((each) => query.has(each)) ?? (query.has("games") ? null : saves?.game);
  if (query.has("licences")) {
    document.getElementById("licences")?.removeAttribute("hidden");
    hideSplash();
  } else if (game) {
    await play(game, saves);
  } else {
    await choose(saves);
  }
}

function exportedWith(saves: EmbeddedSaves | null): Exported {
  const keyPrefix = isSite ? "" : saves ? `copy ${saves.id} ` : "file ";
  return { home: "?games", keyPrefix, embedded: saves?.slots, words, blankCopy };
}

async function choose(saves: EmbeddedSaves | null): Promise<void> {
  globalThis.exported = { ...exportedWith(saves), isStoredOffline: install() };
  await showPage("index");
  hideSplash();
}

async function play(game: GameName, saves: EmbeddedSaves | null): Promise<void> {
  const isNeeded = (name: string) =>
    !name.endsWith(".words") || name === wordsPart(chosenLanguage());
  if (isSite) await download(isNeeded, (share) => showProgress(t("splash-downloading"), share / 2));
  const backend = new WorkerBackend(game);
  globalThis.exported = {
    ...exportedWith(saves),
    connect: (listener) => backend.connect(listener),
  };
  await showPage(game);
  // A switch of language, or a playable copy, may need the rest after an update has replaced it.
  if (isSite) await download((name) => !isNeeded(name)).catch(() => {});
  await install();
}

/** Resolves to whether the site is stored for offline play, which takes HTTPS or localhost. */
async function install(): Promise<boolean> {
  if (!isSite || !("serviceWorker" in navigator)) return false;
  try {
    await navigator.serviceWorker.register("parlour-worker.js");
  } catch (error) {
    console.warn("Parlour can’t be kept for offline play.", error);
    return false;
  }
  await navigator.serviceWorker.ready;
  return true;
}

if (!("WebAssembly" in globalThis && "DecompressionStream" in globalThis))
  giveUp(t("splash-unable"));
else if (isSite && location.protocol === "file:") giveUp(t("splash-unserved"));
else start().catch((error) => giveUp(t(isSite ? "splash-unreachable" : "splash-damaged"), error));
