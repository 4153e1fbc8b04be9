/** The arrows and rings that a player draws on the board. Nobody else sees them. */

import { signal } from "@preact/signals";
import { message, type Text } from "../../shell/text";
import { announcement } from "../presenter";
import { positionKey } from "../state";
import type { Stroke } from "../waiting";
import { tool } from "./selection";

export const drawings = signal<readonly Stroke[]>([]);
/** Where the one that is being drawn starts. */
export const anchor = signal<string | null>(null);

export function describe({ from, to }: Stroke): Text {
  return message("page-drawn", { shape: from === to ? "ring" : "arrow", from, to });
}

/** Starts one on that square, or ends it there. Drawing one again takes it away. */
export function drawAt(to: string): void {
  const from = anchor.value;
  anchor.value = from === null ? to : null;
  if (from === null) return;
  const others = drawings.value.filter((each) => each.from !== from || each.to !== to);
  const [isNew, drawing] = [others.length === drawings.value.length, describe({ from, to })];
  drawings.value = isNew ? [...others, { from, to }] : others;
  announcement.value = isNew ? drawing : message("page-erased", { drawing });
}

export function clearDrawings(): void {
  anchor.value = null;
  if (drawings.peek().length > 0) drawings.value = [];
}

tool.subscribe(() => {
  anchor.value = null;
});

// They are about one position.
positionKey.subscribe(clearDrawings);
