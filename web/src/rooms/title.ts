export const GAME_TITLE = document.title;

let isOwnTurn = false;
let warning: string | null = null;

/** The tab says when it is this player's turn, since they may be waiting in another. */
export function flagTurn(isNow: boolean): void {
  isOwnTurn = isNow;
  showTitle();
}

/** A warning takes the place of "Your turn". Null ends it. */
export function flagWarning(text: string | null): void {
  warning = text;
  showTitle();
}

function showTitle(): void {
  const flag = warning ? `⚠ ${warning}` : isOwnTurn && "● Your turn";
  document.title = flag ? `${flag} · ${GAME_TITLE}` : GAME_TITLE;
}
