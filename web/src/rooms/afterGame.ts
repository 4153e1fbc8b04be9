/** What both games offer once a game in a room is over. */

import { message } from "../shell/text";
import type { Room } from "./room";

export const RESULT_LOST = "The result and the moves will be gone for everyone.";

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
