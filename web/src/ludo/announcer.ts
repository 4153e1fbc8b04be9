import { signal } from "@preact/signals";
import type { Event } from "../generated/ludo";
import { say, type Text } from "../shell/text";
import type { Scene } from "./scene";

/** What a screen reader says. It saves up the others' moves until this player is next. */
export class Announcer {
  readonly said = signal("");
  private missed: Text[] = [];

  note(scene: Scene, events: readonly Event[]): void {
    const { view, phase, headline, status } = scene;
    if (events.length === 0) this.missed = [];
    if (phase !== "wait") {
      const result = phase === "won" ? [headline] : [];
      this.said.value = say([...this.missed.splice(0), ...result, ...status]);
    } else if (events.length === 0) {
      // The game may have gone on unseen, so what was said last gives way to what is true now.
      this.said.value &&= say(headline);
    } else if (scene.isWatching) {
      // A watcher's turn never comes.
      this.said.value = say(view.last_action) || this.said.value;
    } else if (scene.ownColours.length > 0) {
      this.missed.push(...view.last_action);
    }
  }
}
