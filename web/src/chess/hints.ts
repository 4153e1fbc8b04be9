/** A hint is the engine's best line: first its piece, then its action and the reason. */

import { computed, signal } from "@preact/signals";
import type { EngineLine } from "../generated/chess";
import { until } from "../shell/motion";
import { remark, showRefusal } from "../shell/remark";
import { message } from "../shell/text";
import { putDown } from "./input/selection";
import { privateView, shown, view } from "./state";
import { analyser, store, tell } from "./table";

interface Hint extends EngineLine {
  /** Otherwise only the piece is shown. */
  readonly isWhole: boolean;
}

const found = signal<Hint | null>(null);
const finding = signal<AbortController | null>(null);

/** It lasts as long as its position. */
export const hint = computed(() => (privateView.value.may_act ? found.value : null));
export const isFindingHint = computed(() => privateView.value.may_act && finding.value !== null);

export async function nextHint(): Promise<void> {
  if (finding.value) return;
  remark.value = null;
  putDown();
  if (found.value) {
    found.value = { ...found.value, isWhole: true };
    return;
  }
  finding.value = new AbortController();
  const dropped = finding.value.signal;
  const isTaken = await tell({ type: "take-hint" });
  // A command that is on its way would make the request stale.
  await until(() => !store.isBusy.value, dropped);
  const outcome = dropped.aborted || !isTaken ? null : await analyser?.analyse();
  if (dropped.aborted) return;
  finding.value = null;
  if (!outcome) return;
  if ("refusal" in outcome) return showRefusal(outcome);
  const line = outcome.report.type === "best-lines" && outcome.report.lines[0];
  // In a follow-up the piece is known already.
  if (line) found.value = { ...line, isWhole: view.value.chaser !== null };
  else remark.value = { text: message("page-hint-none"), isError: false };
  if (outcome.shortfall) remark.value = { text: outcome.shortfall, isError: false };
}

export function dropHint(): void {
  if (finding.value) analyser?.cancel();
  finding.value?.abort();
  finding.value = null;
  found.value = null;
}

computed(() => {
  const now = shown.value?.view;
  return JSON.stringify([now?.opening, now?.actions, now?.phase, now?.turn, now?.board]);
}).subscribe(dropHint);
