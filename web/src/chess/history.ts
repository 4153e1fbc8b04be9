import { batch, signal } from "@preact/signals";
import type { Past } from "../generated/chess";
import { pause } from "../shell/motion";
import { playSound } from "../shell/sound/speaker";
import { putDown } from "./input/selection";
import { announcement } from "./presenter";
import { isAnimating, setBoard } from "./stage";
import { past, shownActions, view } from "./state";
import { ask } from "./table";

const REPLAY_STEP_MS = 1100;

/** Where the latest step is headed, so that quick steps add up before their answers come. */
let heading: number | null = null;
/** Set while the game is stepped through by itself. */
export const replaying = signal<AbortController | null>(null);

/** Looks that many actions later or earlier. At the end is the present. */
export function step(by: number): Promise<void> {
  return lookAt((heading ?? shownActions.value) + by);
}

export function lookAt(actions: number): Promise<void> {
  stopReplay();
  return goTo(actions);
}

export function stopReplay(): void {
  replaying.value?.abort();
  replaying.value = null;
}

/** From the position on the board, or at the end from the first. */
export async function replay(): Promise<void> {
  stopReplay();
  const [own, { opening }] = [new AbortController(), view.value];
  replaying.value = own;
  if (past.value === null) await goTo(0);
  while (past.value) {
    const { actions } = past.value;
    await pause(REPLAY_STEP_MS, own.signal);
    if (own.signal.aborted || view.value.opening !== opening) break;
    await goTo(actions + 1);
    playSound("move");
  }
  if (replaying.value === own) replaying.value = null;
}

async function goTo(wanted: number): Promise<void> {
  const { actions: latest, phase, opening } = view.value;
  if (phase === "setup" || isAnimating.value) return;
  const actions = Math.max(0, Math.min(latest, wanted));
  heading = actions;
  const answer = actions < latest ? await ask({ type: "look-back", actions }, "past") : null;
  if (heading !== actions) return;
  heading = null;
  if (view.value.actions === latest && view.value.opening === opening && !isAnimating.value)
    show(answer);
}

function show(moment: Past | null): void {
  if (moment || past.value)
    announcement.value = (moment ? moment.line : view.value.latest)?.story ?? [];
  batch(() => {
    past.value = moment;
    putDown();
    setBoard(moment?.board ?? view.value.board);
  });
}
