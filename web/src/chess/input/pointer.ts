/** Taps and drags on the board, by mouse, pen or finger. */

import { centreOf, type Point, squareAt, turned } from "../geometry";
import { dragged } from "../stage";
import { chaser, entryFor, pieceOn, view } from "../state";
import { store } from "../table";
import { anchor, drawAt } from "./drawing";
import { drop, erase, isOwn, pick, select } from "./picking";
import { isPremoving, premove } from "./premove";
import { pointed, putDown, question, selected, tool } from "./selection";

/** In squares. A press that ends nearer than this to where it began is a tap. */
const TAP_DRIFT = 0.4;
const DRAG_START = 0.16;
/** A click this soon after a press is that same press, which has been dealt with. */
const ECHO_MS = 700;
const RIGHT_BUTTON = 2;

interface Press {
  readonly pointer: number;
  readonly start: Point;
  readonly square: string;
  /** Whether it draws an arrow or a ring. */
  readonly isDrawing: boolean;
  drag?: { readonly id: number; readonly home: Point; readonly size: number };
}

let press: Press | null = null;
/** A pointer that rests where it has just acted points at nothing until it leaves. */
let hovered: string | null = null;
let releasedAt = -ECHO_MS;

function pointOf(event: MouseEvent): Point {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  const share = (offset: number, length: number) => (8 * offset) / length;
  return turned({
    x: share(event.clientX - box.left, box.width),
    y: share(event.clientY - box.top, box.height),
  });
}

function driftOf({ start }: Press, point: Point): number {
  return Math.hypot(point.x - start.x, point.y - start.y);
}

function beginDrag(current: Press): void {
  const occupant = pieceOn(current.square);
  const { phase } = view.value;
  const isWaiting = store.isBusy.value && !isPremoving.value;
  const isBusy = isWaiting || (tool.value !== null && tool.value.type !== "palette");
  if (!isOwn(occupant) || isBusy || (chaser.value ?? occupant.piece.id) !== occupant.piece.id)
    return;
  if (phase === "play" && tool.value !== null) return;
  const { size } = entryFor(occupant.piece.kind);
  current.drag = { id: occupant.piece.id, home: centreOf(occupant.piece.square, size), size };
}

function carried({ start, drag }: Press, point: Point): Point {
  // A small piece sits under the pointer. A large one is held where it was grasped.
  if (!drag || drag.size === 1) return point;
  return { x: drag.home.x + point.x - start.x, y: drag.home.y + point.y - start.y };
}

/** Otherwise the right button erases a drafted piece, or cancels what is in hand. */
function isFreeToDraw(): boolean {
  const isInHand = selected.value !== chaser.value || premove.value || question.value;
  return view.value.phase !== "setup" && !isInHand && (tool.value?.type ?? "draw") === "draw";
}

function abandon(): void {
  if (press?.isDrawing) anchor.value = null;
  press = null;
  dragged.value = null;
}

export const pointerHandlers = {
  onPointerDown(event: PointerEvent) {
    const start = pointOf(event);
    const square = squareAt(start);
    const isDrawing = event.button === RIGHT_BUTTON && isFreeToDraw();
    if (!(event.button === 0 || isDrawing) || !event.isPrimary || square === null) return;
    press = { pointer: event.pointerId, start, square, isDrawing };
    if (isDrawing) anchor.value = square;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  },

  onPointerMove(event: PointerEvent) {
    const point = pointOf(event);
    const square = squareAt(point);
    if (square !== hovered && (event.pointerType !== "touch" || press?.drag))
      pointed.value = square;
    hovered = square;
    if (press?.pointer !== event.pointerId) return;
    const drift = driftOf(press, point);
    if (tool.value?.type === "draw" && square !== press.square) {
      press = { ...press, isDrawing: true };
      anchor.value = press.square;
      pointed.value = square;
    }
    if (!press.drag && !press.isDrawing && drift > DRAG_START) beginDrag(press);
    if (!press.drag) return;
    dragged.value = { id: press.drag.id, at: carried(press, point) };
    const occupant = pieceOn(press.square);
    if (occupant && drift > TAP_DRIFT && selected.value !== press.drag.id) select(occupant);
  },

  async onPointerUp(event: PointerEvent) {
    const ended = press;
    if (ended?.pointer !== event.pointerId) return;
    const point = pointOf(event);
    const square = squareAt(point);
    const isByTouch = event.pointerType === "touch";
    press = null;
    releasedAt = event.timeStamp;
    if (isByTouch) pointed.value = null;
    if (ended.isDrawing) {
      if (square !== null && anchor.value !== null) drawAt(square);
      anchor.value = null;
      return;
    }
    if (driftOf(ended, point) <= TAP_DRIFT || (!ended.drag && square === ended.square)) {
      dragged.value = null;
      return pick(ended.square, isByTouch);
    }
    if (ended.drag && square !== null) {
      const [{ x, y }, inset] = [carried(ended, point), (ended.drag.size - 1) / 2];
      await drop(square, squareAt({ x: x - inset, y: y - inset }) ?? square, isByTouch);
    }
    if (press === null) dragged.value = null;
  },

  onPointerCancel: abandon,

  onPointerLeave() {
    hovered = null;
    pointed.value = null;
  },

  onContextMenu(event: MouseEvent) {
    event.preventDefault();
    const square = squareAt(pointOf(event));
    // A long touch opens this too, and is only a slow tap or the start of a drag.
    if ((event as PointerEvent).pointerType === "touch" || press?.isDrawing) return;
    abandon();
    premove.value = null;
    if (view.value.phase === "setup" && square && pieceOn(square)) void erase(square);
    else putDown();
  },
};

/** For the clicks that a keyboard, a gamepad or a screen reader makes. */
export function clickOn(square: string, event: MouseEvent): void {
  if (event.detail === 0 || event.timeStamp - releasedAt > ECHO_MS) void pick(square, false);
}
