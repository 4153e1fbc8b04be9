import { signal } from "@preact/signals";

/** The latest word on something that the player asked for: a refusal, or that it was done. */
export const remark = signal<{ readonly text: string; readonly isError: boolean } | null>(null);

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
