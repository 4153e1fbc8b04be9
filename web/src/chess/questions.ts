import { computed } from "@preact/signals";
import { putDown } from "./input/hand";
import { goBack, modal } from "./modals/modal";
import { opened } from "./store";
import { local } from "./table";

/** A question is about the game that was on screen when it was asked, and goes with that game. */
export function closeStaleQuestions(): void {
  const stage = computed(() => `${opened.value?.view.phase} ${opened.value?.view.room}`);
  stage.subscribe(() => modal.value?.name === "confirm" && goBack());
  local?.changesElsewhere.subscribe(() => {
    if (modal.value?.name === "confirm" || modal.value?.name === "handover") goBack();
    if (opened.value) putDown();
  });
}
