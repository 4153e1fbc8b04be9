/** The move list of the game on screen. Each step brings its own line, and the rest is asked for. */

import { signal } from "@preact/signals";
import type { ListedMove } from "../generated/chess";
import type { Step } from "../net/steps";
import { type Chess, shown } from "./state";
import { local, store } from "./table";

/** From the first action on. It is shorter than the game only while it is being fetched. */
export const moves = signal<readonly ListedMove[]>([]);

let listed = "";
let fetching: object | null = null;

/** As much of the list as still holds at that step. */
export function linesFor(known: readonly ListedMove[], { view, events }: Step<Chess>) {
  const { actions, latest } = view;
  const notation = events.find((event) => event.type === "notated")?.notation;
  if (latest && notation && known.length === actions - 1)
    return [...known, { ...latest, notation }];
  const isSame = JSON.stringify(known[actions - 1]?.story) === JSON.stringify(latest?.story);
  return isSame ? known.slice(0, actions) : [];
}

export function followMoves(): void {
  let actions = 0;
  shown.subscribe((step) => {
    if (!step) return;
    const game = [
      local?.shownTable.peek(),
      step.local?.code,
      step.room?.round,
      step.view.opening,
    ].join();
    const hasOnlyGrown = game === listed && step.view.actions >= actions;
    actions = step.view.actions;
    // A room's steps may come faster than its answers, so they don't start the fetching afresh.
    if (fetching && hasOnlyGrown && step.room) return;
    moves.value = linesFor(game === listed ? moves.peek() : [], step);
    listed = game;
    void fetchRest();
  });
}

async function fetchRest(): Promise<void> {
  const own = {};
  fetching = own;
  while (moves.peek().length < (shown.peek()?.view.actions ?? 0)) {
    const outcome = await store.query({ type: "list-moves", start: moves.peek().length });
    if (fetching !== own) return;
    const lines =
      "answer" in outcome && outcome.answer.type === "move-list" && outcome.answer.lines;
    if (!lines || lines.length === 0) break;
    // The table may be ahead of the screen.
    moves.value = [...moves.peek(), ...lines].slice(0, shown.peek()?.view.actions);
  }
  fetching = null;
}
