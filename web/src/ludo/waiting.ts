/** The command that is waiting to be sent, as the board and the status line show it. */

import { computed } from "@preact/signals";
import type { Command } from "../generated/ludo";
import { message, type Text } from "../shell/text";
import { stage, store } from "./table";

const command = computed(() =>
  stage.isAnimating.value ? undefined : (store.waiting.value[0] as Command | undefined),
);

export const waitingToken = computed(() =>
  command.value?.type === "move" ? command.value.token : null,
);

/** Empty if nothing waits. */
export const waitingText = computed((): Text => {
  const token = waitingToken.value;
  if (token !== null) return message("ludo-waiting-move", { token });
  if (command.value?.type === "roll") return message("ludo-waiting-roll");
  return command.value ? message("page-waiting") : "";
});

/** Tells a screen reader that a command waits, and takes that back once it no longer does. */
export function announceWaiting(): void {
  const { said } = stage.announcer;
  let last: Text = "";
  store.waiting.subscribe(() => {
    const text = waitingText.value;
    if (text || said.value === last) said.value = text;
    last = text;
  });
}
