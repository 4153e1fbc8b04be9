/** What the player is holding, pointing at, or being asked. It decides nothing about the rules. */

import { computed, signal } from "@preact/signals";
import type { Option, View } from "../../generated/chess";
import { isAnimating } from "../stage";
import { past, standingOf, standingOn, view } from "../store";

export type Tool =
  | { readonly type: "erase" }
  /** A kind to draft, or to buy. */
  | { readonly type: "ware"; readonly kind: string }
  /** A charged ability of the selected piece. */
  | { readonly type: "ability"; readonly name: string };

export interface Question {
  readonly square: string;
  readonly options: readonly Option[];
  /** Why the table wants the one option confirmed, if it does. */
  readonly warning?: string;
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
export const weighed = signal<Option | null>(null);

export function putDown(): void {
  selected.value = view.value.chaser;
  tool.value = null;
  question.value = null;
  weighed.value = null;
  tapped.value = null;
}

/** Lets go of whatever a new view has made meaningless. */
export function follow(next: View, isSameMoment: boolean): void {
  const held = tool.value;
  const isOnOffer = (kind: string | null) => next.wares.some((ware) => ware.kind === kind);
  const isGone = selected.value !== null && !standingOf(selected.value);
  if (!isSameMoment) isShopOpen.value = false;
  if (!isSameMoment || isGone || (held?.type === "ware" && !isOnOffer(held.kind))) putDown();
  if (next.chaser !== null) selected.value = next.chaser;
}

function inHand(options: readonly Option[]): readonly Option[] {
  const held = tool.value;
  if (past.value !== null || isAnimating.value) return [];
  if (held?.type === "ware") return options.filter((o) => !o.piece && o.button === held.kind);
  const button = held?.type === "ability" ? held.name : null;
  return options.filter(
    (o) => o.piece !== null && o.piece === selected.value && o.button === button,
  );
}

/** What the piece or the tool in hand can do. */
export const offered = computed(() => inHand(view.value.options.legal));
export const barred = computed(() => inHand(view.value.options.barred));

export function on(square: string | null, options: readonly Option[]): Option[] {
  return options.filter(({ squares }) => square !== null && squares.includes(square));
}

/** The option whose casualties are being shown. */
export const previewed = computed(() => {
  if (question.value) return weighed.value ?? question.value.options[0] ?? null;
  return on(pointed.value, offered.value)[0] ?? null;
});

/** The piece whose rule, state and reach are being shown. */
export const inspected = computed(
  () => standingOn(pointed.value) ?? standingOn(tapped.value) ?? standingOf(selected.value),
);
