/** Turns picks and drops on squares into commands. */

import type { Option, Standing } from "../../generated/chess";
import { remark } from "../../shell/remark";
import { centreOf, squareAt } from "../geometry";
import { past, standingOf, standingOn, view } from "../store";
import { table, tell } from "../table";
import {
  barred,
  offered,
  on,
  pointed,
  putDown,
  question,
  selected,
  tapped,
  tool,
  weighed,
} from "./hand";

export function isOwn(standing: Standing | undefined): standing is Standing {
  const { phase, turn, awaits_ai, fixed } = view.value;
  const mayAct = phase !== "over" && !awaits_ai && past.value === null;
  const isFixed = fixed.some(({ piece }) => piece === standing?.piece.id);
  return mayAct && !isFixed && standing?.piece.side === turn;
}

export function select(standing: Standing): void {
  putDown();
  selected.value = view.value.chaser ?? standing.piece.id;
}

export async function pick(square: string, isByTouch: boolean): Promise<void> {
  remark.value = null;
  if (view.value.phase === "setup") await pickInDraft(square);
  else if (!table.isBusy.value) await pickInPlay(square, isByTouch);
}

/** `corner` is where the dragged piece's top-left square came down. */
export async function drop(square: string, corner: string, isByTouch: boolean): Promise<void> {
  const origin = standingOf(selected.value)?.piece.square;
  if (origin === undefined || origin === corner) return;
  if (view.value.phase === "setup") return relocate(origin, corner);
  const byCorner = offered.value.filter((o) => o.manner !== "ability" && o.target === corner);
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
  if (table.isBusy.value) return;
  question.value = null;
  weighed.value = null;
  remark.value = null;
  const refusal = await table.send({ type: "act", action, is_confirmed: isConfirmed });
  if (refusal?.code === "unconfirmed") {
    const option = view.value.options.legal.find((each) => each.action === action) ?? endTurn();
    question.value = { square: option.target, options: [option], warning: refusal.message };
  } else if (refusal) {
    remark.value = { text: refusal.message, isError: true };
  } else {
    pointed.value = null;
  }
}

function endTurn(): Option {
  const target = standingOf(view.value.chaser)?.piece.square ?? "a1";
  const nothing = {
    piece: null,
    button: null,
    squares: [],
    casualties: [],
    shifts: [],
    toll: "",
    is_plain: true,
  };
  return { ...nothing, action: "end", manner: "move", label: "End turn", target };
}

async function pickInDraft(square: string): Promise<void> {
  const [held, standing, moving] = [tool.value, standingOn(square), standingOf(selected.value)];
  if (held?.type === "erase") return erase(square);
  if (isOwn(standing)) return standing === moving ? putDown() : select(standing);
  if (held?.type === "ware") await tell({ type: "place", kind: held.kind, square });
  else if (moving) await relocate(moving.piece.square, square);
  else tapped.value = square;
}

async function relocate(origin: string, target: string): Promise<void> {
  if (await tell({ type: "relocate", origin, target })) putDown();
}

async function pickInPlay(square: string, isByTouch: boolean): Promise<void> {
  const asked = question.value;
  const [held, standing, moving] = [tool.value, standingOn(square), standingOf(selected.value)];
  const [options, [forbidden]] = [on(square, offered.value), on(square, barred.value)];
  question.value = null;
  weighed.value = null;
  const [only, another] = asked?.options ?? [];
  if (only && !another && !asked?.warning && options.includes(only)) return act(only.action);
  if (options.length > 0) return offer(square, options, isByTouch);

  // What isn't legal is sent all the same, for the table to say why.
  if (held?.type === "ware") return act(`${held.kind}@${square}`);
  if (held && moving) return act(`${moving.piece.square}*${standing?.piece.square ?? square}`);
  if (isOwn(standing)) return standing === moving ? putDown() : select(standing);
  if (forbidden) return act(forbidden.action);
  putDown();
  tapped.value = square;
  if (moving && !asked) await act(moving.piece.square + cornerFor(moving, square));
}

/** Where a large piece's top-left square goes if it steps onto the square beside it. */
function cornerFor({ piece, squares }: Standing, square: string): string {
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
