/** Turns picks and drops on squares into commands. */

import type { Option, PieceView } from "../../generated/chess";
import { remark } from "../../shell/remark";
import { message } from "../../shell/text";
import { centreOf, squareAt } from "../geometry";
import {
  chaser,
  palette,
  past,
  pieceOn,
  pieceWithId,
  privateView,
  purpose,
  seat,
  view,
} from "../state";
import { store, tell } from "../table";
import { clearDrawings, drawAt } from "./drawing";
import { isPremoving, premove, premovesOf, setPremove } from "./premove";
import {
  barred,
  closeQuestion,
  offered,
  on,
  pointed,
  putDown,
  question,
  selected,
  tapped,
  tool,
} from "./selection";

export function isOwn(occupant: PieceView | undefined): occupant is PieceView {
  const mayAct = privateView.value.may_act && past.value === null;
  const isFixed = palette.value.fixed.some(({ piece }) => piece === occupant?.piece.id);
  if (purpose.value === "editor" || premovesOf(occupant?.piece.id)) return occupant !== undefined;
  return mayAct && !isFixed && occupant?.piece.side === seat.value;
}

export function select(occupant: PieceView): void {
  putDown();
  premove.value = null;
  selected.value = chaser.value ?? occupant.piece.id;
}

export async function pick(square: string, isByTouch: boolean): Promise<void> {
  remark.value = null;
  if (tool.value?.type === "draw") return drawAt(square);
  clearDrawings();
  if (view.value.phase === "setup") await pickInDraft(square);
  else if (isPremoving.value) pickWhileWaiting(square, isByTouch);
  else if (!store.isBusy.value) await pickInPlay(square, isByTouch);
}

/** `corner` is where the dragged piece's top-left square came down. */
export async function drop(square: string, corner: string, isByTouch: boolean): Promise<void> {
  const moving = pieceWithId(selected.value);
  const origin = moving?.piece.square;
  if (!moving || origin === undefined || origin === corner) return;
  if (view.value.phase === "setup") return relocate(origin, corner);
  if (isPremoving.value) return void (setPremove(moving, square, isByTouch) || putDown());
  const byCorner = offered.value.filter((o) => o.type !== "ability" && o.target === corner);
  const options = [...new Set([...byCorner, ...on(square, offered.value)])];
  if (byCorner.length > 0 && square !== corner) await offer(square, byCorner, isByTouch);
  else if (options.length > 0) await offer(square, options, isByTouch);
  else await act(on(square, barred.value)[0]?.action ?? origin + corner);
}

export async function erase(square: string): Promise<void> {
  if (view.value.phase === "setup") await tell({ type: "erase", square });
}

/** Sends an action. If the table has a warning about it, asks the player. */
export async function act(action: string, isConfirmed = false): Promise<void> {
  if (store.isBusy.value) return;
  closeQuestion();
  remark.value = null;
  const refusal = await store.send({ type: "act", action, is_confirmed: isConfirmed });
  if (refusal?.code === "unconfirmed") {
    const option = view.value.options.legal.find((each) => each.action === action) ?? endTurn();
    question.value = { square: option.target, options: [option], warning: refusal.message };
  } else if (refusal) {
    remark.value = { text: refusal.message, isError: true };
  } else {
    pointed.value = null;
  }
}

/** The view doesn't list it among the options, since it has no square to press. */
function endTurn(): Option {
  const target = pieceWithId(chaser.value)?.piece.square ?? "a1";
  const nobody = { piece: null, buys: null, needs_button: false, is_plain: true };
  const nothing = {
    ...nobody,
    squares: [],
    casualties: [],
    shifts: [],
    losses: [],
    consequences: [],
  };
  return { ...nothing, action: "end", type: "move", label: message("page-end-turn"), target };
}

async function pickInDraft(square: string): Promise<void> {
  const [held, occupant, moving] = [tool.value, pieceOn(square), pieceWithId(selected.value)];
  if (held?.type === "erase") return erase(square);
  if (isOwn(occupant)) return occupant === moving ? putDown() : select(occupant);
  if (held?.type === "palette") {
    const { kind, side } = held;
    await tell(side ? { type: "put", side, kind, square } : { type: "place", kind, square });
  } else if (moving) await relocate(moving.piece.square, square);
  else tapped.value = square;
}

async function relocate(origin: string, target: string): Promise<void> {
  if (await tell({ type: "relocate", origin, target })) putDown();
}

/** A friend's square is a premove's target too, since the friend may be captured meanwhile. */
function pickWhileWaiting(square: string, isByTouch: boolean): void {
  const [occupant, moving] = [pieceOn(square), pieceWithId(selected.value)];
  const hadPremove = premove.value !== null;
  premove.value = null;
  if (moving && setPremove(moving, square, isByTouch)) return;
  putDown();
  if (isOwn(occupant) && occupant !== moving && !hadPremove) select(occupant);
  else if (!moving) tapped.value = square;
}

async function pickInPlay(square: string, isByTouch: boolean): Promise<void> {
  const asked = question.value;
  const [held, occupant, moving] = [tool.value, pieceOn(square), pieceWithId(selected.value)];
  const [options, [forbidden]] = [on(square, offered.value), on(square, barred.value)];
  closeQuestion();
  const [only, another] = asked?.options ?? [];
  if (only && !another && !asked?.warning && options.includes(only)) return act(only.action);
  if (options.length > 0) return offer(square, options, isByTouch);

  // What isn't legal is sent all the same, for the table to say why.
  if (held?.type === "palette") return act(`${held.kind}@${square}`);
  if (held && moving) return act(`${moving.piece.square}*${occupant?.piece.square ?? square}`);
  if (isOwn(occupant)) return occupant === moving ? putDown() : select(occupant);
  if (forbidden) return act(forbidden.action);
  putDown();
  tapped.value = square;
  if (moving && !asked) await act(moving.piece.square + cornerFor(moving, square));
}

/** Where a large piece's top-left square goes if it steps onto the square beside it. */
function cornerFor({ piece, squares }: PieceView, square: string): string {
  const [corner, to] = [centreOf(piece.square), centreOf(square)];
  const from = squares
    .map((each) => centreOf(each))
    .find(({ x, y }) => Math.abs(to.x - x) + Math.abs(to.y - y) === 1);
  return (from && squareAt({ x: corner.x + to.x - from.x, y: corner.y + to.y - from.y })) ?? square;
}

async function offer(square: string, options: Option[], isByTouch: boolean): Promise<void> {
  const [first] = options;
  // A finger hasn't hovered, so it hasn't yet seen who else would die.
  const isClear = options.length === 1 && (first?.is_plain || !isByTouch);
  if (first && isClear) await act(first.action);
  else question.value = { square, options };
}
