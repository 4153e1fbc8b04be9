import { batch } from "@preact/signals";
import type { Past } from "../generated/chess";
import { putDown } from "./input/selection";
import { isAnimating, setBoard } from "./stage";
import { past, view } from "./state";
import { ask } from "./table";

/** Where the latest step is headed, so that quick steps add up before their answers come. */
let heading: number | null = null;

/** Looks that many actions later or earlier. At the end is the present. */
export function step(by: number): Promise<void> {
  return lookAt((heading ?? past.value?.actions ?? view.value.actions) + by);
}

async function lookAt(wanted: number): Promise<void> {
  const { actions: latest, phase } = view.value;
  if (phase === "setup" || isAnimating.value) return;
  const actions = Math.max(0, Math.min(latest, wanted));
  heading = actions;
  const answer = actions < latest ? await ask({ type: "review", actions }, "past") : null;
  if (heading !== actions) return;
  heading = null;
  if (view.value.actions === latest && !isAnimating.value) show(answer);
}

function show(moment: Past | null): void {
  batch(() => {
    past.value = moment;
    putDown();
    setBoard(moment?.board ?? view.value.board);
  });
}
