/** Ways to send a command that may throw something away: with an Undo, or with a question. */

import type { Command, Message } from "../generated/chess";
import { remark } from "../shell/remark";
import { message } from "../shell/text";
import { offerUndo, withdrawUndo } from "../shell/undo";
import { confirmThen } from "./modals/modal";
import { ownSide, view } from "./state";
import { settings, store, tell } from "./table";

/**
 * For a dialog, which covers the draft's own Undo. It offers one if the command takes any of the
 * army off the board, or has an `opposite`. Resolves to whether it was carried out.
 */
export async function tellWithUndo(
  command: Command,
  text: Message,
  opposite?: Command,
): Promise<boolean> {
  const before = armyOnBoard();
  if (!(await carryOut(command))) return false;
  await store.drawn();
  const hasLost = before.some((piece) => !armyOnBoard().includes(piece));
  const undo = async () => {
    if (hasLost && !(await tell({ type: "undo-draft" }))) return;
    if (opposite) await carryOut(opposite);
  };
  if (hasLost || opposite) offerUndo(text, undo);
  return true;
}

/** If the table has a warning about the command, asks the player before sending it as confirmed. */
export async function tellOrAsk(
  command: Extract<Command, { is_confirmed: boolean }>,
  question: Message,
  verb: Message,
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
  const loss = ownSide.value
    ? message("play-resign-own")
    : message("play-resign-side", { side: view.value.turn });
  confirmThen(message("play-resign-question"), loss, message("play-resign"), () =>
    tell({ type: "resign" }),
  );
}

/** A design that an Undo brings back is as much the latest saved as one from the Piece Creator. */
async function carryOut(command: Command): Promise<boolean> {
  const isDone = await tell(command);
  if (isDone && command.type === "save-design") settings.remember({ design: command.design });
  return isDone;
}

/** A custom piece of another design is another piece. */
function armyOnBoard(): string[] {
  const { palette, settings } = view.value;
  const design = JSON.stringify(settings.custom);
  return palette.army
    .split(",")
    .map((piece) => (piece.startsWith("custom:") ? piece + design : piece));
}
