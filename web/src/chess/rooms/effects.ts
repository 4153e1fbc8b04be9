/** What the page does by itself as a room changes. */

import { computed, effect, untracked } from "@preact/signals";
import type { Design } from "../../generated/chess";
import type { Room } from "../../rooms/room";
import { remark } from "../../shell/remark";
import { withdrawUndo } from "../../shell/undo";
import { closeModal } from "../modals/modal";
import { type Chess, seat, shown, view } from "../state";
import { settings, tell } from "../table";

/** Call it once the first step is shown. */
export function followRoom(room: Room<Chess>): void {
  const round = computed(() => shown.value?.room?.round);
  const drafter = computed(() => (view.value.phase === "setup" ? view.value.turn : null));
  round.subscribe(closeModal);
  // An offer to undo belongs to the draft or the play in which it came up.
  computed(() => `${round} ${view.value.phase} ${drafter}`).subscribe(() => withdrawUndo());
  computed(() => `${view.value.offer} ${view.value.takeback}`).subscribe(() => {
    remark.value = null;
  });
  bringDesign(room);
}

/** A player's latest custom piece follows them to their seat, whenever the host allows it. */
function bringDesign(room: Room<Chess>): void {
  let triedFor: string | null = null;
  effect(() => {
    const { design } = settings.current.value;
    const lobby = room.view.value?.phase === "lobby" ? shown.value?.room : null;
    const side = lobby?.options.allows_designs && design ? seat.value : null;
    if (side && side !== triedFor && JSON.stringify(design) !== JSON.stringify(broughtBy(side))) {
      untracked(() => void tell({ type: "save-design", design }));
    }
    triedFor = side;
  });
}

/** The design that the room has for that side, at the price that its owner gave it. */
function broughtBy(side: "white" | "black"): Design | null {
  const { custom, rival } = view.value.settings;
  const design = side === "white" ? custom : (rival?.custom ?? null);
  const typed = shown.value?.room?.options.typed_costs[side === "white" ? 0 : 1];
  return design && { ...design, cost: typed ?? design.cost };
}
