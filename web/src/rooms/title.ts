import { effect, signal } from "@preact/signals";
import { t } from "../shell/text";

export const GAME_TITLE = document.title;

const isOwnTurn = signal(false);
const warning = signal<string | null>(null);

/** The tab says when it is this player's turn, since they may be waiting in another. */
export function flagTurn(isNow: boolean): void {
  isOwnTurn.value = isNow;
}

/** The warning with that key takes the place of "Your turn". Null ends it. */
export function flagWarning(key: string | null): void {
  warning.value = key;
}

effect(() => {
  const flag = warning.value
    ? `⚠ ${t(warning.value)}`
    : isOwnTurn.value && `● ${t("page-room-own-turn")}`;
  document.title = flag ? `${flag} · ${GAME_TITLE}` : GAME_TITLE;
});
