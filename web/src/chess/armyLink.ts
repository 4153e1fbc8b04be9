import { until } from "../shell/motion";
import { remark } from "../shell/remark";
import { closeModal } from "./modals/modal";
import { shown } from "./state";
import { local, store } from "./table";

/** Drafts the army that the page's address names. The code stays there until it has been. */
export async function openArmyLink(): Promise<void> {
  const army = new URLSearchParams(location.hash.slice(1)).get("army");
  if (army === null || local === null) return;
  // A link that is opened in the background must not take the game from the tab in front.
  if (document.hidden) {
    document.addEventListener("visibilitychange", openArmyLink, { once: true });
    return;
  }
  closeModal();
  // The link has made a new entry in the history, which leaves any temporary table.
  await until(() => local?.shownTable.value === null);
  const refusal = await store.send({ type: "new-game", army });
  if (refusal === null) {
    history.replaceState(null, "", location.pathname + location.search);
  } else if (refusal.code === "stale") {
    // Another tab has changed the game, and this one is catching up.
    const behind = shown.value;
    await until(() => shown.value !== behind);
    await openArmyLink();
  } else {
    remark.value = { text: refusal.message, isError: true };
  }
}
