import type { Ask, Refusal, Request } from "../generated/protocol";

export type Outcome<Answer = unknown> = { readonly answer: Answer } | { readonly refusal: Refusal };

type Body = { readonly command: unknown } | { readonly query: unknown };

/** A request that has had no reply. It is plain data, so that it can outlast a reload. */
export interface Pending {
  readonly id: number;
  readonly body: Body;
  /** The room's game or lobby that was on screen. */
  readonly round?: number;
  /** It is fixed when its turn comes, so that a move sent again can't land in another position. */
  revision?: number;
}

interface Entry {
  readonly request: Pending;
  readonly outcome: Promise<Outcome>;
  readonly settle: (outcome: Outcome) => void;
}

/** Commands and questions go out one at a time, and again unchanged until the reply comes. */
export class RequestQueue {
  private entries: Entry[] = [];
  private isFirstSent = false;
  /** A member's ids must differ from those of their other tabs, and of this one before a reload. */
  private nextId = Math.floor(Math.random() * 2 ** 50);

  get commands(): Pending[] {
    return this.entries.map(({ request }) => request).filter(({ body }) => "command" in body);
  }

  /** The id of the request that is out. */
  get sentId(): number | undefined {
    return this.isFirstSent ? this.entries[0]?.request.id : undefined;
  }

  /** One that equals the last, as a double tap makes, shares its outcome unless it `repeats`. */
  add(body: Body, round?: number, repeats = false): Promise<Outcome> {
    const last = this.entries.at(-1);
    const isSame = JSON.stringify(last?.request.body) === JSON.stringify(body);
    if (last && isSame && last.request.round === round && !repeats) return last.outcome;
    return this.push({ id: this.nextId++, body, round });
  }

  push(request: Pending): Promise<Outcome> {
    let settle: Entry["settle"] = () => {};
    const outcome = new Promise<Outcome>((resolve) => {
      settle = resolve;
    });
    this.entries.push({ request, outcome, settle });
    return outcome;
  }

  /** The message to send now, if there is one, given the latest step's revision and round. */
  next(revision: number, round?: number): Request | Ask | null {
    const request = this.entries[0]?.request;
    if (request === undefined || this.isFirstSent) return null;
    this.isFirstSent = true;
    const { id, body } = request;
    if ("query" in body) return { type: "ask", id, ...body };
    // A command for an earlier game names that game's first revision, so the room refuses it.
    request.revision ??= request.round === round ? revision : (request.round ?? revision);
    return { type: "request", id, revision: request.revision, ...body };
  }

  /** Has `next` give the first request again, since its reply may never come. */
  resend(): void {
    this.isFirstSent = false;
  }

  /** Does nothing unless that is the first request. */
  settle(id: number | null | undefined, outcome: Outcome): void {
    if (this.entries[0]?.request.id !== id) return;
    this.entries.shift()?.settle(outcome);
    this.isFirstSent = false;
  }

  refuseCommands(refusal: Refusal): void {
    if (this.entries[0] && "command" in this.entries[0].request.body) this.isFirstSent = false;
    for (const { request, settle } of this.entries) {
      if ("command" in request.body) settle({ refusal });
    }
    this.entries = this.entries.filter(({ request }) => "query" in request.body);
  }
}
