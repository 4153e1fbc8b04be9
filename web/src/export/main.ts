/** Starts an export: shows the page that its address asks for, and gives a game its backend. */

import type { GameName } from "../net/backend";
import type { Exported } from "../net/exported";
import { ELEMENT_ID, type EmbeddedSaves } from "../storage/embeddedSaves";
import { addColophon, GAMES, showPage } from "./pages";
import { blankCopy, download, textOf, words } from "./parts";
import { giveUp, hideSplash, showProgress } from "./splash";
import { WorkerBackend } from "./workerBackend";

const isSite = document.querySelector('meta[name="parlour-host"][content="site"]') !== null;

const UNREACHABLE = "Parlour couldn’t be loaded. Check the connection. Your saved games are safe.";
const DAMAGED = "This file is cut short or damaged, so Parlour can’t start. Get a fresh copy.";
const UNSERVED =
  "This site must come from a web server. For a file that opens by itself, run “parlour export html”.";
const UNABLE = "Parlour needs WebAssembly and a recent browser. Update this one, or try another.";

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
  globalThis.exported = exportedWith(saves);
  await showPage("index");
  const status = addColophon();
  hideSplash();
  if (await install()) status.textContent = "Ready to play offline. ";
}

async function play(game: GameName, saves: EmbeddedSaves | null): Promise<void> {
  if (isSite) await download((share) => showProgress("Downloading…", share / 2));
  const backend = new WorkerBackend(game);
  globalThis.exported = {
    ...exportedWith(saves),
    connect: (listener) => backend.connect(listener),
  };
  await showPage(game);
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

if (!("WebAssembly" in globalThis && "DecompressionStream" in globalThis)) giveUp(UNABLE);
else if (isSite && location.protocol === "file:") giveUp(UNSERVED);
else start().catch((error) => giveUp(isSite ? UNREACHABLE : DAMAGED, error));
