import { moveFocus } from "../../shell/focus";
import { shortcutOf } from "../../shell/keys";
import { remark } from "../../shell/remark";
import { isFullscreen, toggleFullscreen } from "../display";
import type { Point } from "../geometry";
import { step } from "../history";
import { modal } from "../modals/modal";
import { chaser, past, view } from "../state";
import { toggleThreats } from "../threats";
import { anchor, clearDrawings, drawAt, drawings } from "./drawing";
import { focusBoard, switchFocus } from "./focus";
import { erase } from "./picking";
import { premove } from "./premove";
import { closeQuestion, isShopOpen, putDown, question, selected, tool } from "./selection";

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

/** Backs out of one thing: the innermost that is open. */
export function cancel(): void {
  remark.value = null;
  if (question.value) closeQuestion();
  else if (anchor.value) anchor.value = null;
  else if (premove.value) premove.value = null;
  else if (tool.value || selected.value !== chaser.value) putDown();
  else if (isShopOpen.value) isShopOpen.value = false;
  else if (drawings.value.length > 0) clearDrawings();
  else if (past.value) void step(Infinity);
  else if (isFullscreen.value) toggleFullscreen();
}

function focusedSquare(): string | undefined {
  return document.activeElement?.closest<HTMLElement>(".square")?.dataset.square;
}

export function eraseHere(): void {
  const square = focusedSquare();
  if (square) void erase(square);
}

export function drawHere(): void {
  const square = focusedSquare();
  if (square && view.value.phase !== "setup") drawAt(square);
}

const SHORTCUTS: Readonly<Record<string, () => void>> = {
  Escape: cancel,
  Delete: eraseHere,
  Backspace: eraseHere,
  b: switchFocus,
  d: drawHere,
  t: toggleThreats,
  "[": () => void step(-1),
  "]": () => void step(1),
};

export function onKeyDown(event: KeyboardEvent): void {
  const target = event.target as Element;
  const isTyping = target.matches("input, select, textarea, .scrolls");
  const key = shortcutOf(event);
  if (isTyping || key === null) return;
  const arrow = ARROWS[key];
  const shortcut = modal.value === null ? SHORTCUTS[key] : undefined;
  if (arrow) moveFocus(arrow, focusBoard, target.closest(".squares") ?? undefined);
  shortcut?.();
  if (arrow || shortcut) event.preventDefault();
}
