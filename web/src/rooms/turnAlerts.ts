/** Tells a player who is looking elsewhere that it is their turn. */

import { signal } from "@preact/signals";
import TURN_ICON from "../shell/icon-turn.svg";
import { t } from "../shell/text";
import { localSettings } from "../storage/localSettings";
import { flagTurn } from "./title";

const NOTIFY = "notify";

/** A browser has notifications only over HTTPS, or on its own machine. */
export const canNotify = "Notification" in globalThis && isSecureContext;

export const wantsNotifications = signal(isAllowed());

const icon = document.querySelector<HTMLLinkElement>("link[rel=icon]");
const usualIcon = icon?.href ?? "";
const shown = new Map<string, Notification>();
/** Null until the first news, which the player has come to see. */
let waitingIn: readonly string[] | null = null;

/** Takes the codes of the rooms in which it is the player's turn, and those to notify them of. */
export function alertOfTurns(codes: readonly string[], notified = codes): void {
  flagTurn(codes.length > 0);
  const href = codes.length > 0 ? new URL(TURN_ICON, location.href).href : usualIcon;
  if (icon && icon.href !== href) icon.href = href;
  for (const [code, notification] of shown) if (!codes.includes(code)) notification.close();
  const isUnseen = document.hidden || !document.hasFocus();
  const added = notified.filter((code) => waitingIn?.includes(code) === false);
  if (isUnseen && isAllowed()) for (const code of added) notify(code);
  waitingIn = codes;
}

/** Resolves to whether the browser went along. */
export async function setNotifications(isOn: boolean): Promise<boolean> {
  const isSet = isOn && (await Notification.requestPermission()) === "granted" && canShow();
  if (isSet) localSettings.set(NOTIFY, "");
  else localSettings.remove(NOTIFY);
  wantsNotifications.value = isSet;
  return isSet === isOn;
}

function isAllowed(): boolean {
  return canNotify && Notification.permission === "granted" && localSettings.get(NOTIFY) !== null;
}

/** Chrome on Android grants the permission, and then lets no page show one. */
function canShow(): boolean {
  try {
    new Notification(t("notify-on"), { tag: NOTIFY });
    return true;
  } catch {
    return false;
  }
}

function notify(code: string): void {
  const body = t("notify-turn", { code });
  // With its tag, several tabs show one between them.
  const notification = new Notification(t("page-room-own-turn"), { body, tag: code });
  notification.onclick = () => {
    focus();
    if (location.pathname !== `/r/${code}`) location.assign(`/r/${code}`);
  };
  shown.set(code, notification);
}
