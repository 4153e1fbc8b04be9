/** Has the engine judge a finished game's actions one after another, and keeps what it says. */

import { computed, signal } from "@preact/signals";
import type { Judgement } from "../../generated/chess";
import { until } from "../../shell/motion";
import { showRefusal } from "../../shell/remark";
import { moves } from "../moves";
import { finishedKey, view } from "../state";
import { analyser, store } from "../table";

const MOMENTS = 3;

/** By game, so that a review goes on where it stopped. */
const kept = signal<Readonly<Record<string, readonly Judgement[]>>>({});
const running = signal<AbortController | null>(null);

export const judgements = computed(() => kept.value[finishedKey.value] ?? []);
export const isJudging = computed(() => running.value !== null);
export const moments = computed(() => weightiest(judgements.value));
export const reviewPage = signal<"moments" | "moves" | "pieces">("moments");
/** The number of the action whose moment is on the board. */
export const chosenMoment = signal<number | null>(null);

let lastJudged = "";

/** In the order of the game. */
export function weightiest(all: readonly Judgement[]): Judgement[] {
  const marked = all.filter(({ weight }) => weight > 0).sort((a, b) => b.weight - a.weight);
  return marked.slice(0, MOMENTS).sort((a, b) => a.number - b.number);
}

export function playedAt({ number }: Judgement) {
  return moves.value[number - 1]?.notation ?? null;
}

export async function judge(): Promise<void> {
  stopJudging();
  const [own, key, { actions }] = [new AbortController(), finishedKey.value, view.value];
  const isWanted = () => !own.signal.aborted && finishedKey.value === key;
  running.value = own;
  if (key !== lastJudged) [reviewPage.value, chosenMoment.value] = ["moments", null];
  lastJudged = key;
  while (isWanted() && judgements.value.length < actions) {
    // A command that is on its way would make the request stale.
    await until(() => !store.isBusy.value, own.signal);
    const done = judgements.value;
    const outcome =
      isWanted() && (await analyser?.analyse({ actions: done.length, is_review: true }));
    if (!outcome || !isWanted()) continue;
    if ("refusal" in outcome) {
      showRefusal(outcome);
      break;
    }
    if (outcome.report.type === "judgement")
      kept.value = { ...kept.value, [key]: [...done, outcome.report] };
  }
  if (running.value === own) running.value = null;
}

export function stopJudging(): void {
  if (running.peek()) analyser?.cancel();
  running.peek()?.abort();
  running.value = null;
}
