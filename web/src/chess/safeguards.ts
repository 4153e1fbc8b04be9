/** Ways to send a command that may throw something away: with an Undo, or with a question. */

import type { Command } from "../generated/chess";
import type { Step } from "../net/steps";
import { remark } from "../shell/remark";
import { capitalised } from "../shell/text";
import { isOffered, offerUndo, withdrawUndo } from "../shell/undo";
import { confirmThen } from "./modals/modal";
import { type Chess, ownSide, shown, view } from "./state";
import { room, settings, store, tell } from "./table";

interface UndoStep {
  readonly text: string;
  readonly undo: readonly Command[];
  /** The draft that it led to, if it changed the draft. */
  readonly after: string | null;
  /** The step that led straight to this one. It is offered once this one is undone. */
  readonly previous: UndoStep | null;
}

let latest: { readonly step: UndoStep; readonly undo: () => unknown } | null = null;

/**
 * Offers an Undo if the command takes any of the army off the board, or has an `opposite`.
 * Resolves to whether it was carried out.
 */
export async function tellWithUndo(
  command: Command,
  text: string,
  opposite?: Command,
): Promise<boolean> {
  const before = shown.value;
  const offered = latest && isOffered(latest.undo) ? latest.step : null;
  if (!(await carryOut(command))) return false;
  await store.drawn();
  const after = shown.value;
  if (!before || !after) return true;
  const previous = offered?.after === draftStateOf(before) ? offered : null;
  const isSame = draftStateOf(after) === draftStateOf(before);
  const isChanged = !isSame && draftIdOf(after) === draftIdOf(before);
  const hasLost = piecesOf(before).some((piece) => !piecesOf(after).includes(piece));
  const undo = opposite ? [opposite] : [];
  if (isChanged && (hasLost || previous)) {
    offer({ text, undo: [...undo, restoring(before)], after: draftStateOf(after), previous });
  } else if (opposite) {
    offer({ text, undo, after: null, previous: null });
  } else if (previous && isSame && command.type === "reset-setup") {
    // A second press on Reset Setup changes nothing, and must not end the first one's Undo.
    offer(previous);
  }
  return true;
}

/** If the table has a warning about the command, asks the player before sending it as confirmed. */
export async function tellOrAsk(
  command: Extract<Command, { is_confirmed: boolean }>,
  question: string,
  verb: string,
): Promise<void> {
  remark.value = null;
  withdrawUndo();
  const refusal = await store.send(command);
  if (refusal?.code === "unconfirmed") {
    confirmThen(question, refusal.message, verb, () => tell({ ...command, is_confirmed: true }));
  } else if (refusal) {
    remark.value = { text: refusal.message, isError: true };
  }
}

export function confirmResigning(): void {
  const loser = ownSide.value ? "You lose" : `${capitalised(view.value.turn)} loses`;
  confirmThen("Resign?", `${loser} this game.`, "Resign", () => tell({ type: "resign" }));
}

/** A design that an Undo brings back is as much the latest saved as one from the Piece Creator. */
async function carryOut(command: Command): Promise<boolean> {
  const isDone = await tell(command);
  if (isDone && command.type === "save-design") settings.remember({ design: command.design });
  return isDone;
}

function offer(step: UndoStep | null): void {
  if (step === null) return;
  const undo = async () => {
    for (const command of step.undo) if (!(await carryOut(command))) return;
    offer(step.previous);
  };
  latest = { step, undo };
  offerUndo(step.text, undo);
}

/** A room's settings are the host's, and are fixed before the draft. */
function restoring({ view: { palette, settings } }: Step<Chess>): Command {
  const { army } = palette;
  if (room) return { type: "load-army", code: army };
  const { packs, bans, custom } = settings;
  return { type: "restore-draft", army, packs, bans, design: custom };
}

/** Tells one player's draft from any other. */
function draftIdOf({ local, view, seat }: Step<Chess>): string {
  return `${local?.code} ${view.phase} ${seat}`;
}

function draftStateOf(draft: Step<Chess>): string {
  return `${draftIdOf(draft)} ${piecesOf(draft)}`;
}

/** A custom piece of another design is another piece. */
function piecesOf({ view: { palette, settings } }: Step<Chess>): string[] {
  const design = JSON.stringify(settings.custom);
  return palette.army
    .split(",")
    .map((piece) => (piece.startsWith("custom:") ? piece + design : piece));
}
