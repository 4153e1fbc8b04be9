/** The commands that are waiting to be sent, as the board and the status line show them. */

import { computed } from "@preact/signals";
import type { Command, Option } from "../generated/chess";
import { message, type Text } from "../shell/text";
import { entryFor, pieceWithId, view } from "./state";
import { store } from "./table";

export interface Stroke {
  readonly from: string;
  readonly to: string;
  readonly size?: number;
}

interface Waiting {
  readonly text: Text;
  readonly stroke?: Stroke;
}

export const waiting = computed(() => (store.waiting.value as Command[]).map(describe));

/** From the piece that acts to its target. A purchase starts and ends at its square. */
export function strokeOf(option: Option): Stroke {
  const actor = pieceWithId(option.piece)?.piece;
  const size = actor && option.type !== "ability" ? entryFor(actor.kind).size : 1;
  return { from: actor?.square ?? option.target, to: option.target, size };
}

function describe(command: Command): Waiting {
  if (command.type === "act") {
    const option = view.value.options.legal.find(({ action }) => action === command.action);
    if (option) return waitingAs(option.label, strokeOf(option));
  } else if (command.type === "place") {
    const { square, kind } = command;
    const { name, size } = entryFor(kind);
    const text = message("page-waiting-place", { kind: name, square });
    return waitingAs(text, { from: square, to: square, size });
  } else if (command.type === "relocate") {
    const { origin: from, target: to } = command;
    return waitingAs(message("page-waiting-relocate", { from, to }), { from, to });
  }
  return { text: message("page-waiting") };
}

function waitingAs(action: Text, stroke: Stroke): Waiting {
  return { text: message("page-waiting-action", { action }), stroke };
}
