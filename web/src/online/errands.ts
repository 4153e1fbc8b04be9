import type { ClientMessage, Refusal } from "../generated/online";

export type Outcome<T> = { readonly answer: T } | { readonly refusal: Refusal };

type Body = { readonly command: unknown } | { readonly query: unknown };

interface Errand {
  readonly id: number;
  readonly body: Body;
  /** The game or lobby that was on screen. */
  readonly round: number | undefined;
  readonly outcome: Promise<Outcome<unknown>>;
  readonly settle: (outcome: Outcome<unknown>) => void;
  /** What the player had seen. It is fixed, so that a command sent late can't hit another position. */
  revision?: number;
  isSent?: boolean;
}

/** Commands and questions that await a reply. They go one at a time, and again until it comes. */
export class Errands {
  private readonly waiting: Errand[] = [];
  /** A member's ids must differ from those of their other tabs, and of this one before a reload. */
  private nextId = Math.floor(Math.random() * 2 ** 50);

  get hasCommand(): boolean {
    return this.waiting.some(({ body }) => "command" in body);
  }

  /** A repeat of the latest one that waits is a double tap, and shares its outcome. */
  add(body: Body, round: number | undefined): Promise<Outcome<unknown>> {
    const last = this.waiting.at(-1);
    if (last && last.round === round && JSON.stringify(last.body) === JSON.stringify(body)) {
      return last.outcome;
    }
    let settle: Errand["settle"] = () => {};
    const outcome = new Promise<Outcome<unknown>>((resolve) => {
      settle = resolve;
    });
    this.waiting.push({ id: this.nextId++, body, round, outcome, settle });
    return outcome;
  }

  /** The message to send now, if there is one. */
  next(revision: number, round: number): ClientMessage | null {
    const first = this.waiting[0];
    if (first === undefined || first.isSent) return null;
    first.isSent = true;
    // A command for an earlier game names that game's first revision, so the room refuses it.
    first.revision ??= first.round === round ? revision : (first.round ?? revision);
    return "command" in first.body
      ? { type: "request", id: first.id, revision: first.revision, ...first.body }
      : { type: "ask", id: first.id, ...first.body };
  }

  /** The reply may have been lost. */
  repeat(): void {
    if (this.waiting[0]) this.waiting[0].isSent = false;
  }

  /** Returns whether that was the errand that awaited a reply. */
  settle(id: number | null, outcome: Outcome<unknown>): boolean {
    if (this.waiting[0]?.id !== id) return false;
    this.waiting.shift()?.settle(outcome);
    return true;
  }

  /** Refuses the errand that is out, when the server couldn't say which it meant. */
  abandon(refusal: Refusal): void {
    if (this.waiting[0]?.isSent) this.waiting.shift()?.settle({ refusal });
  }
}
