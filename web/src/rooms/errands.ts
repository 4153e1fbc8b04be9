import type { ClientMessage, Refusal } from "../generated/online";
import { type Body, type Outcome, RequestQueue } from "../net/requestQueue";

interface Note {
  /** The game or lobby that was on screen. */
  readonly round: number | undefined;
  /** What the player had seen. It is fixed, so that a command sent late can't hit another position. */
  revision?: number;
  isSent?: boolean;
}

/** A room's requests. They go one at a time, and again until the reply comes. */
export class Errands extends RequestQueue<Note, Refusal> {
  constructor() {
    // A member's ids must differ from those of their other tabs, and of this one before a reload.
    super(Math.floor(Math.random() * 2 ** 50));
  }

  /** A repeat of the latest one that waits shares its outcome. */
  addOnce(body: Body, round: number | undefined): Promise<Outcome<unknown, Refusal>> {
    const twin = this.twinOf(body);
    return twin && twin.note.round === round ? twin.outcome : this.add(body, { round });
  }

  /** The message to send now, if there is one. */
  next(revision: number, round: number): ClientMessage | null {
    const note = this.first?.note;
    if (note === undefined || note.isSent) return null;
    note.isSent = true;
    // A command for an earlier game names that game's first revision, so the room refuses it.
    note.revision ??= note.round === round ? revision : (note.round ?? revision);
    return this.message(note.revision);
  }

  /** The reply may have been lost. */
  repeat(): void {
    if (this.first) this.first.note.isSent = false;
  }

  /** Refuses the request that is out, when the server couldn't say which it meant. */
  abandon(refusal: Refusal): void {
    if (this.first?.note.isSent) this.settle(this.first.id, { refusal });
  }
}
