/** What the player is holding, pointing at, or being asked. It decides nothing about the rules. */

import { computed, signal } from "@preact/signals";
import type { Option } from "../../generated/chess";
import type { Text } from "../../shell/text";
import { isAnimating } from "../stage";
import {
  chaser,
  options,
  palette,
  past,
  pieceOn,
  pieceWithId,
  purpose,
  type Side,
  seat,
} from "../state";

export type Tool =
  | { readonly type: "erase" }
  /** Arrows and rings. */
  | { readonly type: "draw" }
  /** A kind to draft or to buy. In the editor it has a side. */
  | { readonly type: "palette"; readonly kind: string; readonly side?: Side }
  /** A charged ability of the selected piece. */
  | { readonly type: "ability" };

export interface Question {
  readonly square: string;
  readonly options: readonly Option[];
  /** Why the table wants the one option confirmed, if it does. */
  readonly warning?: Text;
}

export const selected = signal<number | null>(null);
export const tool = signal<Tool | null>(null);
export const question = signal<Question | null>(null);
export const isShopOpen = signal(false);

/** The square under the pointer or the focus. */
export const pointed = signal<string | null>(null);
/** The square last tapped, since a finger can't hover. */
export const tapped = signal<string | null>(null);
/** The palette entry under the pointer or the focus. */
export const browsed = signal<string | null>(null);
/** The option under the pointer or the focus, in a question. */
export const pointedOption = signal<Option | null>(null);

export function closeQuestion(): void {
  question.value = null;
  pointedOption.value = null;
}

export function putDown(): void {
  closeQuestion();
  selected.value = chaser.value;
  tool.value = null;
  tapped.value = null;
}

/** Lets go of whatever a new view has made meaningless. */
export function dropStaleSelection(isSameMoment: boolean, isWaitOver = false): void {
  const [held, piece] = [tool.value, pieceWithId(selected.value)?.piece];
  const isOnOffer = (kind: string | null) =>
    purpose.value === "editor" || palette.value.items.some((item) => item.kind === kind);
  const isGone = selected.value !== null && !piece;
  const isKept = isSameMoment || (isWaitOver && piece?.side === seat.value);
  if (!isSameMoment) isShopOpen.value = false;
  if (!isKept || isGone || (held?.type === "palette" && !isOnOffer(held.kind))) putDown();
  if (chaser.value !== null) selected.value = chaser.value;
}

function inHand(all: readonly Option[]): readonly Option[] {
  const held = tool.value;
  if (past.value !== null || isAnimating.value) return [];
  if (held?.type === "palette") return all.filter(({ buys }) => buys === held.kind);
  const own = all.filter(({ piece }) => piece !== null && piece === selected.value);
  return own.filter(({ needs_button }) => needs_button === (held?.type === "ability"));
}

/** What the piece or the tool in hand can do. */
export const offered = computed(() => inHand(options.value.legal));
export const barred = computed(() => inHand(options.value.barred));

export function on(square: string | null, among: readonly Option[]): Option[] {
  return among.filter(({ squares }) => square !== null && squares.includes(square));
}

/** The option whose casualties are being shown. */
export const previewed = computed(() => {
  if (question.value) return pointedOption.value ?? question.value.options[0] ?? null;
  return on(pointed.value, offered.value)[0] ?? null;
});

/** The piece whose rule, state and reach are being shown. */
export const inspected = computed(
  () => pieceOn(pointed.value) ?? pieceOn(tapped.value) ?? pieceWithId(selected.value),
);
