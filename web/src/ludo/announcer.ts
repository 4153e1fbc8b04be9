import { signal } from "@preact/signals";
import type { Event, View } from "../generated/ludo";

/** What a screen reader says. It saves up the bots' moves, and tells them when a person is next. */
export class Announcer {
  readonly said = signal("");
  /** Whether to tell each move at once, as to a spectator, whose turn never comes. */
  isFollowing = false;
  private missed: string[] = [];

  note(view: View, events: readonly Event[]): void {
    if (events.length === 0) this.missed = [];
    const hasAudience = view.occupants.some(({ player }) => !player.bot);
    if (view.phase === "bot") {
      if (this.isFollowing) this.said.value = view.news || this.said.value;
      else if (view.news && hasAudience) this.missed.push(view.news);
      return;
    }
    const result = view.phase === "won" ? [view.headline] : [];
    this.said.value = [...this.missed.splice(0), ...result, view.status].join(" ");
  }
}
