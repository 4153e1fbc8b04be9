import { computed } from "@preact/signals";
import { putDown } from "./input/selection";
import { goBack, modal } from "./modals/modal";
import { shown } from "./state";
import { local } from "./table";

/** A question is about the game that was on screen when it was asked, and goes with that game. */
export function closeStaleQuestions(): void {
  const game = computed(() => `${shown.value?.view.phase} ${shown.value?.local?.code}`);
  game.subscribe(() => modal.value?.name === "confirm" && goBack());
  local?.changesElsewhere.subscribe(() => {
    if (modal.value?.name === "confirm" || modal.value?.name === "handover") goBack();
    if (shown.value) putDown();
  });
}
