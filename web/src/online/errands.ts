import type { ClientMessage, Refusal } from "../generated/online";

export type Outcome<T> = { readonly answer: T } | { readonly refusal: Refusal };

type Body = { readonly command: unknown } | { readonly query: unknown };

interface Errand {
  readonly id: number;
  readonly body: Body;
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

  add(body: Body): Promise<Outcome<unknown>> {
    return new Promise((settle) => this.waiting.push({ id: this.nextId++, body, settle }));
  }

  /** The message to send now, if there is one. */
  next(revision: number): ClientMessage | null {
    const first = this.waiting[0];
    if (first === undefined || first.isSent) return null;
    first.isSent = true;
    first.revision ??= revision;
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
