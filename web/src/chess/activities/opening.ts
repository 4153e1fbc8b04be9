/** The ways into the lessons, the puzzles, the Ladder and the daily challenge. */

import { signal } from "@preact/signals";
import type { Query } from "../../generated/chess";
import { until } from "../../shell/motion";
import { noteUnfinished, noteWhatsNext } from "../../storage/whatsNext";
import { modal, rememberDialogOf } from "../modals/modal";
import { hasDrafted, shown } from "../state";
import { local, store } from "../table";

export type MenuPage = "lessons" | "puzzles" | "ladder" | "daily";

const LINK = /^#(?:(lessons|puzzles|ladder|daily)|lesson=([a-z-]+))$/;

/** Null until the player has chosen one. */
export const menuPage = signal<MenuPage | null>(null);

export function openMenu(page: MenuPage): void {
  menuPage.value = page;
  modal.value = { name: "activities" };
}

/** Going back from the table comes to the dialog that is open now. */
export async function tryOut(query: Query): Promise<boolean> {
  if (!local) return false;
  rememberDialogOf(local.shownTable.value);
  return local.openFor(query);
}

export function followActivities(): void {
  if (!local) return;
  shown.subscribe((step) => {
    if (!step?.local) return;
    noteWhatsNext(step.local.whats_next);
    if (step.local.temporary) return;
    noteUnfinished("chess", step.view.phase === "play" || hasDrafted.peek());
  });
  addEventListener("hashchange", followLink);
  void followLink();
}

async function followLink(): Promise<void> {
  const [isLink, page, key] = LINK.exec(location.hash) ?? [];
  if (!isLink || !local) return;
  // The player has come for something else, so their own game's clock and AI must wait.
  local.isHeld = true;
  // A link that is typed at another table leaves it, which closes any dialog.
  await until(() => local?.shownTable.value === null || local?.isAtTemporary);
  await until(() => shown.value && store.isOnline.value && !store.isBusy.value);
  history.replaceState(history.state, "", location.pathname + location.search);
  if (key) await local.openFor({ type: "open-lesson", key });
  else openMenu(page as MenuPage);
  await until(() => modal.value === null);
  local.isHeld = false;
  store.redraw();
}
