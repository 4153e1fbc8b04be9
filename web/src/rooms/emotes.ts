import { signal } from "@preact/signals";
import type { Person, SentEmote } from "../generated/protocol";

/** No less than the gap that a room requires, so a player may send again once theirs has gone. */
const SHOWN_MS = 3500;

/** The emotes that have just been sent. A room's view holds each person's latest, however old. */
export class Emotes {
  /** By the sender's id. */
  readonly shown = signal<Readonly<Record<number, SentEmote | undefined>>>({});

  private seen = new Map<number, number | undefined>();

  /** Takes those that these people have sent as old. */
  skip(people: readonly Person[]): void {
    this.seen = new Map(people.map(({ id, emote }) => [id, emote?.at]));
  }

  showNew(people: readonly Person[]): void {
    for (const { id, emote } of people) {
      if (!emote || emote.at === this.seen.get(id)) continue;
      this.show(id, emote);
      setTimeout(() => this.shown.peek()[id] === emote && this.show(id, undefined), SHOWN_MS);
    }
    this.skip(people);
  }

  private show(id: number, emote: SentEmote | undefined): void {
    this.shown.value = { ...this.shown.peek(), [id]: emote };
  }
}
