import { computed } from "@preact/signals";
import { putDown } from "./input/selection";
import { goBack, modal } from "./modals/modal";
import { shown } from "./state";
import { local, room } from "./table";

/** What any question is about: one player's part in one phase of one game. */
function subject(): string {
  const step = shown.value;
  if (step === null || room?.entry.value) return "";
  const { phase, turn } = step.view;
  const part = { setup: turn, play: null, over: room?.isHost.value }[phase];
  return [step.local?.code, step.room?.round, step.seat, phase, part].join();
}

/** A question goes with whatever was on screen when it was asked. */
export function closeStaleQuestions(): void {
  computed(subject).subscribe(() => modal.value?.name === "confirm" && goBack());
  local?.changesElsewhere.subscribe(() => {
    if (modal.value?.name === "confirm" || modal.value?.name === "handover") goBack();
    if (shown.value) putDown();
  });
}
