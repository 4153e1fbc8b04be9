/** The engine's best lines in the position on the analysis board. */

import { computed, effect, signal, untracked } from "@preact/signals";
import type { BestLines, Report } from "../../generated/chess";
import { showRefusal } from "../../shell/remark";
import { past, positionKey, shownActions, view } from "../state";
import { analyser, store } from "../table";

export const LINES = 3;

interface Found extends BestLines {
  readonly about: string | null;
  readonly isFinal: boolean;
}

const found = signal<Found | null>(null);

export const bestLines = computed(() =>
  found.value?.about === positionKey.value ? found.value : null,
);

/** Returns the way to stop. */
export function followBestLines(): () => void {
  const isOpen = computed(() => past.value !== null || view.value.phase === "play");
  return effect(() => {
    const about = positionKey.value;
    if (!isOpen.value || store.isBusy.value || !store.isOnline.value) return;
    if (found.peek()?.about === about && found.peek()?.isFinal) return;
    const note = (report: Report, isFinal: boolean) => {
      if (report.type === "best-lines") found.value = { ...report, about, isFinal };
    };
    untracked(async () => {
      const onReport = (report: Report) => note(report, false);
      const outcome = await analyser?.analyse({
        actions: shownActions.value,
        lines: LINES,
        onReport,
      });
      if (outcome && "report" in outcome) note(outcome.report, true);
      else if (outcome) showRefusal(outcome);
    });
    return () => analyser?.cancel();
  });
}
