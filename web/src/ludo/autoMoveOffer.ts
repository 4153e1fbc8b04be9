import { signal } from "@preact/signals";
import type { Event } from "../generated/ludo";
import { tryStorage } from "../storage/webStorage";
import type { Scene } from "./scene";
import type { Colour } from "./types";

const OFFERED_KEY = "parlour.offered-auto-move";
const FORCED_MOVES = 3;
/** An offer that is ignored goes after this many more of the players' moves. */
const PATIENCE = 3;

/** Offers Auto-move once in a browser, when a player has had no choice three times running. */
export class AutoMoveOffer {
  readonly isShown = signal(false);
  private readonly streaks = new Map<Colour, number>();
  private movesSince: number | null = null;

  /** `before` is the scene in which the events began. */
  note(before: Scene, events: readonly Event[]): void {
    if (before.phase !== "choose" || events[0]?.type !== "moved") return;
    const { turn } = before.view;
    const streak = before.forced ? 1 + (this.streaks.get(turn) ?? 0) : 0;
    this.streaks.set(turn, streak);
    if (this.movesSince !== null) {
      if (++this.movesSince >= PATIENCE) this.withdraw();
    } else if (streak >= FORCED_MOVES && !before.preferences.auto_move) {
      this.movesSince = 0;
      this.isShown.value = !tryStorage(() => localStorage.getItem(OFFERED_KEY));
      tryStorage(() => localStorage.setItem(OFFERED_KEY, "yes"));
    }
  }

  withdraw(): void {
    this.isShown.value = false;
  }
}
