/** What any room's page does by itself. It goes by each step as it arrives, drawn or not. */

import { effect } from "@preact/signals";
import type { ResultsListed } from "../generated/rooms";
import { until } from "../shell/motion";
import { localSettings } from "../storage/localSettings";
import { leaveResults } from "../storage/onlineResults";
import { askToPersist } from "../storage/persistence";
import { scoreOf } from "./people";
import { type Room, SETUP } from "./room";
import { alertOfTurns } from "./turnAlerts";
import { gamesCounted, setGamesCounted } from "./visits";

export function follow(room: Room): void {
  followTurn(room);
  rememberSetup(room);
  collectResults(room);
  // The browser's storage holds the seat, and such a room may need it for months.
  void until(() => room.view.value?.days_a_move || room.view.value?.games).then(askToPersist);
}

function followTurn(room: Room): void {
  effect(() => {
    const [view, member] = [room.arrived.value?.room, room.member.value];
    if (!view) return;
    const own = view.people.find(({ id }) => id === member);
    const isPlaying = view.phase === "playing" && !room.entry.value && own?.is_idle === false;
    alertOfTurns(isPlaying && view.wanted.includes(own.id) ? [room.code] : []);
  });
}

/** Whenever this member changes the settings, or starts a game with them. */
function rememberSetup(room: Room): void {
  let last: string | null = null;
  room.arrived.subscribe((step) => {
    const setup = step?.room?.setup ? JSON.stringify(step.room.setup) : null;
    const isOwnDoing = step?.type === "update" && step.by === room.member.peek();
    if (isOwnDoing && last !== null && setup !== last) {
      localSettings.set(SETUP + room.game, setup ?? last);
    }
    last = setup;
  });
}

/** Those of games that ended while this page was closed, too. */
function collectResults(room: Room): void {
  room.arrived.subscribe(async (step) => {
    const [view, member] = [step?.room, room.member.peek()];
    const after = gamesCounted(room.code, member);
    if (!view || after === view.games) return;
    if (scoreOf(view, member)) {
      const outcome = await room.store.query({ type: "list-results", after });
      if (!("answer" in outcome)) return;
      leaveResults(room.game, (outcome.answer as ResultsListed).results);
    }
    setGamesCounted(room.code, member, view.games);
  });
}
