/** The ways into the review, the analysis board and the editor. */

import { computed, signal } from "@preact/signals";
import type { OpenBoard, Query } from "../../generated/chess";
import { followFinishedGames, followLinks, REVIEW_MARK } from "../../net/links";
import { remark } from "../../shell/remark";
import { message } from "../../shell/text";
import { tryStorage } from "../../storage/webStorage";
import { replay, stopReplay } from "../history";
import { reopenDialogOf } from "../modals/modal";
import { facing, finishedKey, isTurned, purpose, shownActions, view } from "../state";
import { local, store } from "../table";

const REVIEWED_KEY = "parlour.reviewed";

const gameKey = computed(() => `${purpose.value} ${finishedKey.value}`);
/** It outlasts a reload and another table, so that Back comes to the review again. */
const reviewed = signal(tryStorage(() => sessionStorage.getItem(REVIEWED_KEY)) ?? "");
reviewed.subscribe((key) => tryStorage(() => sessionStorage.setItem(REVIEWED_KEY, key)));

export const isReviewing = computed(
  () => view.value.phase === "over" && reviewed.value === gameKey.value,
);

export function openReview(): void {
  reviewed.value = gameKey.value;
}

export function closeReview(): void {
  reviewed.value = "";
  requestAnimationFrame(() => document.querySelector<HTMLElement>(".after-buttons > *")?.focus());
}

/** By default from the position on the board. */
export function openBoard(
  purposeOfBoard: OpenBoard["purpose"],
  actions = shownActions.value,
  side = facing.value,
): Promise<void> {
  return open({ type: "open-board", purpose: purposeOfBoard, actions, side });
}

export function openEmptyBoard(): Promise<void> {
  return open({ type: "open-empty-board" });
}

async function open(query: Query): Promise<void> {
  await local?.openFor(query);
}

/** What a table that a link has opened starts with. */
export function welcome(hash = ""): void {
  if (hash.endsWith(REVIEW_MARK)) openReview();
  else if (purpose.value === "replay") void replay();
  if (purpose.value === "challenge")
    remark.value = { text: message("page-challenge"), isError: false };
}

export function followTables(): void {
  followFinishedGames("chess", store, ({ view: { opening, ending }, seat, local: own }) => {
    const purpose = own?.temporary?.purpose ?? "game";
    if (!ending || ["analysis", "lesson", "puzzle"].includes(purpose)) return null;
    const isOwn = seat !== null && ["game", "challenge", "ladder", "daily"].includes(purpose);
    const key = JSON.stringify([purpose, opening, ending]);
    return { key, side: own?.code ? null : seat, isOwn };
  });
  if (!local) return;
  followLinks(local, welcome);
  local.shownTable.subscribe((table) => {
    reopenDialogOf(table);
    stopReplay();
    isTurned.value = false;
  });
}
