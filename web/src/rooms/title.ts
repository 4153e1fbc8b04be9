export const GAME_TITLE = document.title;

/** The tab says when it is this player's turn, since they may be waiting in another. */
export function flagTurn(isOwnTurn: boolean): void {
  document.title = isOwnTurn ? `● Your turn · ${GAME_TITLE}` : GAME_TITLE;
}
