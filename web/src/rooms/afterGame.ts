/** What both games offer once a game in a room is over. */

import { message, type Text } from "../shell/text";
import { pointsOf } from "./people";
import type { Room } from "./room";

export const RESULT_KEPT = message("leaving-keeps-result");

/** Of those who are seated, with the leader first. Empty if none of them has one. */
export function scoreIn(room: Room): Text {
  const { standings = [], seats = [] } = room.view.value ?? {};
  const scores = standings
    .filter((score) => seats.some(({ member }) => member === score.member))
    .map((score) => message("page-score-of", { name: score.name, points: pointsOf(score) }));
  return scores.length > 0 ? message("page-score", { scores }) : "";
}

/** Who wants a rematch, and the way to ask for one. */
export function rematchOf(room: Room) {
  const asking = room.view.value?.rematch ?? [];
  const hasAsked = asking.some((id) => id === room.member.value);
  const names = asking.map((id) => room.person(id)?.name ?? "");
  const wanted = asking.length > 0 ? message("page-rematch-wanted", { names }) : "";
  return {
    hasAsked,
    status: hasAsked ? message("page-rematch-asked") : wanted,
    ask: () => room.store.tell({ type: "rematch" }),
  };
}
