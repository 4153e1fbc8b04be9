/** A hint is the first action of the analysis's best line. It lasts as long as its position. */

import { computed, signal } from "@preact/signals";
import { until } from "../shell/motion";
import { remark, showRefusal } from "../shell/remark";
import { privateView, shown } from "./state";
import { analyser, store } from "./table";

const found = signal<string | null>(null);
const finding = signal<AbortController | null>(null);

export const hint = computed(() => (privateView.value.may_act ? found.value : null));
export const isFindingHint = computed(() => privateView.value.may_act && finding.value !== null);

export async function findHint(): Promise<void> {
  if (finding.value) return;
  finding.value = new AbortController();
  const dropped = finding.value.signal;
  remark.value = null;
  // A command that is on its way would make the request stale.
  await until(() => !store.isBusy.value, dropped);
  const outcome = dropped.aborted ? null : await analyser?.analyse();
  if (dropped.aborted) return;
  finding.value = null;
  if (!outcome) return;
  if ("refusal" in outcome) return showRefusal(outcome);
  found.value = outcome.report.lines[0]?.actions[0] ?? null;
  if (outcome.shortfall) remark.value = { text: outcome.shortfall, isError: false };
}

export function dropHint(): void {
  if (finding.value) analyser?.cancel();
  finding.value?.abort();
  finding.value = null;
  found.value = null;
}

computed(() => {
  const view = shown.value?.view;
  return JSON.stringify([view?.actions, view?.turn, view?.board]);
}).subscribe(dropHint);
