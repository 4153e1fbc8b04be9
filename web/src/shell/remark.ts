import { signal } from "@preact/signals";
import type { Outcome } from "../net/requestQueue";
import type { Sentences } from "./text";

/** The latest word on something that the player asked for: a refusal, or that it was done. */
export const remark = signal<{ readonly text: Sentences; readonly isError: boolean } | null>(null);

export function showRefusal(outcome: Outcome): void {
  if ("refusal" in outcome) remark.value = { text: outcome.refusal.message, isError: true };
}
