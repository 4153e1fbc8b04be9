/** Links to games, positions and challenges. Only Python looks inside their fragments. */

import { signal } from "@preact/signals";
import type { Message } from "../generated/protocol";
import { until } from "../shell/motion";
import { addPastGames } from "../storage/pastGames";
import type { Opened } from "../storage/temporaryTables";
import type { GameName } from "./backend";
import { hasServer } from "./exported";
import type { LocalPlay } from "./localPlay";
import type { GameTypes, Step } from "./steps";
import type { Notice, Store } from "./store";

const LINK = /^#(game|position|challenge)=/;

/** After a game's link, it opens the review. */
export const REVIEW_MARK = "&review";

interface Shared {
  readonly fragment: string;
  readonly id: string;
  readonly summary: readonly Message[];
}

export interface FinishedGame {
  /** It differs from one finished game to the next. */
  readonly key: string;
  readonly side: string | null;
  /** Whether this browser played it, and didn't only watch. */
  readonly isOwn: boolean;
}

/** That of the finished game on screen, once it has come. */
export const gameFragment = signal<string | null>(null);

/** A file's own address would mean nothing elsewhere, and would tell where it is kept. */
export function linkTo(game: GameName, fragment: string): string {
  if (hasServer) return `${location.origin}/${game}#${fragment}`;
  return `${location.protocol === "file:" ? "" : location.href.split("#")[0]}#${fragment}`;
}

/** Asks for the link of each game as it ends, and keeps the player's own among the past games. */
export function followFinishedGames<G extends GameTypes>(
  game: GameName,
  store: Store<G>,
  finishedIn: (step: Step<G>) => FinishedGame | null,
): void {
  let asked: string | undefined;
  store.step.subscribe(async (step) => {
    const finished = step && finishedIn(step);
    if (finished?.key === asked) return;
    asked = finished?.key;
    gameFragment.value = null;
    if (!finished) return;
    const outcome = await store.query({ type: "share-game", side: finished.side } as G["query"]);
    if ("refusal" in outcome) {
      // The step after a reconnection asks again.
      if (outcome.refusal.code === "unavailable" && asked === finished.key) asked = undefined;
      return;
    }
    const { id, summary, fragment } = outcome.answer as unknown as Shared;
    if (asked !== finished.key) return;
    if (finished.isOwn) await addPastGames(game, [{ id, at: Date.now(), summary, fragment }]);
    if (asked === finished.key) gameFragment.value = fragment;
  });
}

/** Opens any link in the page's address, now and whenever that changes. */
export function followLinks(local: LocalPlay, onOpened?: (hash: string) => void): void {
  const { store } = local;
  let complaint: Notice | null = null;
  const follow = async () => {
    const { hash } = location;
    if (!LINK.test(hash) || local.isAtTemporary) return;
    // The player's own game is on the table until then, and must not move on.
    local.isHeld = true;
    await until(() => store.step.value && store.isOnline.value);
    const outcome = await store.query({ type: "open-link", link: hash } as GameTypes["query"]);
    if ("refusal" in outcome && !store.isOnline.peek()) return follow();
    local.isHeld = false;
    history.replaceState(null, "", location.pathname + location.search);
    if ("refusal" in outcome) {
      complaint = { text: outcome.refusal.message };
      store.notice.value = complaint;
      return store.redraw();
    }
    if (store.notice.peek() === complaint) store.notice.value = null;
    await local.openTemporary(outcome.answer as unknown as Opened, hash);
    onOpened?.(hash);
  };
  addEventListener("hashchange", follow);
  void follow();
}
