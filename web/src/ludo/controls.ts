/** What the player can do. Pointer, keys, gamepad and buttons all come through here. */

import { computed } from "@preact/signals";
import { shortcutOf } from "../shell/keys";
import { remark } from "../shell/remark";
import { openPage, type Page, playback, preference, room, stage, store } from "./table";

/** The scene, once it is at rest and no command is on its way. */
export const settled = computed(() => (store.isBusy.value ? null : stage.scene.value));
export const canRoll = computed(() => settled.value?.phase === "roll");

export function canMove(token: number): boolean {
  return settled.value?.choices.some((choice) => choice.token === token) ?? false;
}

export function focusRollButton(): void {
  document
    .querySelector<HTMLElement>(".hud :is(.gold, [data-playing])")
    ?.focus({ preventScroll: true });
}

/** The tokens come next after the Roll button, so one Tab reaches them. */
export function roll(): void {
  if (!canRoll.value) return;
  focusRollButton();
  void store.send({ type: "roll" });
}

/** Moves that token, or says why it can't move. */
export function move(token: number): void {
  const refusal = settled.value?.refusals[token - 1];
  if (refusal) stage.refuse(refusal);
  if (!canMove(token)) return;
  focusRollButton();
  void store.send({ type: "move", token });
}

/** Leaves the result, unless the press was already on its way when that appeared. */
export function leaveResult(leave: () => unknown): void {
  if (stage.isResultNew.value) stage.holdResult();
  else leave();
}

export function newGame(): void {
  void store.tell({ type: "new-game" });
  // Or the next Space, meant as a roll, would start yet another game.
  focusRollButton();
}

export function playOn(): void {
  void store.tell({ type: "play-on" });
  focusRollButton();
}

/** Null closes the Options. */
export function showPage(page: Page | null): void {
  remark.value = null;
  openPage.value = page;
}

export function showFirstPage(): void {
  showPage(room || playback.value ? "settings" : "game");
}

export function toggle(name: "sound" | "hints"): void {
  const { value, onChange } = preference(name);
  void onChange(!value);
}

/** Space rolls, even from a token, and a token's number moves it. */
export function onKeyDown(event: KeyboardEvent): void {
  const key = shortcutOf(event);
  if (key === null || openPage.value || !stage.scene.value || room?.entry.value) return;
  if (key === " ") {
    const isOnButton = document.activeElement?.matches("button:not(.token, [aria-disabled=true])");
    if (isOnButton && !event.repeat) return;
    event.preventDefault();
  }
  if (event.repeat) return;
  if (key === " ") roll();
  else if (key === "Escape") stage.skip();
  else if (key === "m") toggle("sound");
  else if (key === "h") toggle("hints");
  else if (/^\d$/.test(key)) move(Number(key));
}
