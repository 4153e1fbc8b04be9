import { signal } from "@preact/signals";
import type { Event } from "../generated/ludo";
import type { Sentences, Text } from "../shell/text";
import type { Scene } from "./scene";

/** What a screen reader says. It saves up the others' moves until this player is next. */
export class Announcer {
  readonly said = signal<Sentences>("");
  private missed: Text[] = [];

  note(scene: Scene, events: readonly Event[]): void {
    const { view, phase, headline, status } = scene;
    if (events.length === 0) this.missed = [];
    if (phase !== "wait") {
      const result = phase === "won" ? [headline] : [];
      this.said.value = [...this.missed.splice(0), ...result, ...status];
    } else if (events.length === 0) {
      // The game may have gone on unseen, so what was said last gives way to what is true now.
      this.said.value &&= headline;
    } else if (scene.isWatching) {
      // A watcher's turn never comes.
      if (view.last_action.length > 0) this.said.value = view.last_action;
    } else if (scene.ownColours.length > 0) {
      this.missed.push(...view.last_action);
    }
  }
}
