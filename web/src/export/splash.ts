/** Covers the page while Python starts, and says so if it can't. */

import { t } from "./words";

const dialog = document.getElementById("splash") as HTMLDialogElement;
const bar = dialog.querySelector("progress") as HTMLProgressElement;
const line = dialog.querySelector("span") as HTMLElement;
const detail = dialog.querySelector("small") as HTMLElement;
const button = dialog.querySelector("button") as HTMLButtonElement;
let hasGivenUp = false;

show(t("splash-loading"), "", null);

dialog.addEventListener("cancel", (event) => event.preventDefault());
// The game's own keys must not act on a board that can't be seen.
dialog.addEventListener("keydown", (event) => event.stopPropagation());

/** `share` is how much is done, from 0 to 1. */
export function showProgress(text: string, share: number): void {
  show(text, "", null);
  bar.value = share;
}

export function showFailure(text: string, cause: unknown, retry: () => void): void {
  show(text, cause instanceof Error ? cause.message : String(cause), retry);
  button.focus();
}

/** For a failure that only a reload could mend. Nothing is shown over it. */
export function giveUp(text: string, cause: unknown = ""): void {
  showFailure(text, cause, () => location.reload());
  hasGivenUp = true;
}

export function hideSplash(): void {
  dialog.close();
  dialog.remove();
}

function show(text: string, cause: string, retry: (() => void) | null): void {
  if (hasGivenUp) return;
  if (!dialog.isConnected) {
    document.body.append(dialog);
    // Modal, to lie over any dialog of the game's.
    dialog.showModal();
  }
  dialog.setAttribute("aria-label", t("splash-label"));
  bar.setAttribute("aria-label", t("splash-progress"));
  button.textContent = t("splash-try-again");
  if (line.textContent !== text) line.textContent = text;
  detail.textContent = cause;
  bar.hidden = retry !== null;
  button.hidden = retry === null;
  button.onclick = retry;
}
