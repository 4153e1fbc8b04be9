/** Starts an export: shows the page that its address asks for, and lends a game its host. */

import type { Hello } from "../generated/protocol";
import { CARGO_ID, type Cargo } from "../storage/embeddedSaves";
import { WorkerHost } from "./host";
import { addColophon, GAMES, showPage } from "./pages";
import { blankCopy, download, textOf } from "./parts";
import { giveUp, hideSplash, showProgress } from "./splash";

const isSite = document.querySelector('meta[name="parlour-host"][content="site"]') !== null;

const UNREACHABLE = "Parlour couldn’t be loaded. Check the connection. Your saved games are safe.";
const DAMAGED = "This file is cut short or damaged, so Parlour can’t start. Get a fresh copy.";
const UNSERVED =
  "This site must come from a web server. For a file that opens by itself, run “parlour export html”.";
const UNABLE = "Parlour needs WebAssembly and a recent browser. Update this one, or try another.";

async function start(): Promise<void> {
  // It is the last part, so a file in which it unpacks is whole.
  if (!isSite) await textOf("page.html");
  const cargo: Cargo | null = JSON.parse(document.getElementById(CARGO_ID)?.textContent ?? "null");
  const query = new URLSearchParams(location.search);
  const game = GAMES.find((each) => query.has(each)) ?? (query.has("games") ? null : cargo?.game);
  if (query.has("licences")) {
    document.getElementById("licences")?.removeAttribute("hidden");
    hideSplash();
  } else if (game) {
    await play(game, cargo);
  } else {
    await choose();
  }
}

async function choose(): Promise<void> {
  await showPage("index");
  const status = addColophon();
  hideSplash();
  if (await install()) status.textContent = "Ready to play offline. ";
}

async function play(game: Hello["game"], cargo: Cargo | null): Promise<void> {
  if (isSite) await download((share) => showProgress("Downloading…", share / 2));
  const host = new WorkerHost(game);
  // A browser may give every file the same storage.
  const prefix = isSite ? "" : cargo ? `copy ${cargo.id} ` : "file ";
  globalThis.exported = {
    home: "?games",
    connect: (listener, notify) => host.connect(listener, notify),
    keyOf: (each) => prefix + each,
    carried: (each) => cargo?.slots[each],
    blankCopy,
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
