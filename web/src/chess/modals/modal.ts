import { signal } from "@preact/signals";
import type { Message } from "../../generated/chess";
import { roomCode } from "../../rooms/directory";
import { remark } from "../../shell/remark";
import type { Text } from "../../shell/text";
import type { Side } from "../state";

export type PageName =
  | "options"
  | "settings"
  | "packs"
  | "bans"
  | "creator"
  | "load"
  | "copies"
  | "upcoming"
  | "almanac"
  | "achievements"
  | "activities"
  | "armies"
  | "friends"
  | "local-games"
  | "past-games"
  | "share"
  | "fair-terms"
  | "score"
  | "room";

interface Confirmation {
  readonly name: "confirm";
  readonly title: Message;
  readonly text: Text;
  readonly verb: Message;
  readonly run: () => unknown;
}

interface Handover {
  readonly name: "handover";
  readonly side: Side;
  readonly text: Text;
}

export type Modal = ({ readonly name: PageName } | Confirmation | Handover) & {
  /** The modal that it was opened from, and goes back to. */
  readonly parent?: Modal | null;
};

/** Online, the other options are the host's, or belong to the game on this device. */
export const OPTIONS = roomCode ? "settings" : "options";

export const modal = signal<Modal | null>(null);

export function opens(name: PageName): () => void {
  return () => {
    remark.value = null;
    modal.value = { name, parent: modal.value };
  };
}

export function closeModal(): void {
  modal.value = null;
}

export function goBack(): void {
  remark.value = null;
  modal.value = modal.value?.parent ?? null;
}

export function confirmThen(title: Message, text: Text, verb: Message, run: () => unknown): void {
  modal.value = { name: "confirm", title, text, verb, run, parent: modal.value };
}

/** The dialog from which a table was left, to try a piece. */
let left: { readonly table: string | null; readonly modal: Modal | null } | null = null;

export function rememberDialogOf(table: string | null): void {
  left = { table, modal: modal.value };
}

/** For a table that has just come on screen. Any other dialog closes. */
export function reopenDialogOf(table: string | null): void {
  modal.value = left?.table === table ? left.modal : null;
  if (left?.table === table) left = null;
}
