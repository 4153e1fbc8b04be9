import type { Refusal } from "../generated/protocol";

export type Outcome<T> = { readonly answer: T } | { readonly refusal: Refusal };

export type Body = { readonly command: unknown } | { readonly query: unknown };

interface Request {
  readonly id: number;
  readonly body: Body;
  /** Whether it still holds after a bot's move in this tab, as "New game" does. */
  readonly insist: boolean;
  readonly outcome: Promise<Outcome<unknown>>;
  readonly settle: (outcome: Outcome<unknown>) => void;
}

/** The commands and questions that await a reply, in the order in which they are to be sent. */
export class RequestQueue {
  private waiting: Request[] = [];
  private nextId = 1;

  get first(): Request | undefined {
    return this.waiting[0];
  }

  get hasCommand(): boolean {
    return this.waiting.some(({ body }) => "command" in body);
  }

  add(body: Body, insist: boolean): Promise<Outcome<unknown>> {
    let settle: Request["settle"] = () => {};
    const outcome = new Promise<Outcome<unknown>>((resolve) => {
      settle = resolve;
    });
    this.waiting.push({ id: this.nextId++, body, insist, outcome, settle });
    return outcome;
  }

  /** The outcome of the last request, if this is the same one again. */
  outcomeOfTwin(body: Body): Promise<Outcome<unknown>> | undefined {
    const last = this.waiting.at(-1);
    return JSON.stringify(last?.body) === JSON.stringify(body) ? last?.outcome : undefined;
  }

  /** Returns whether that was the request that awaited a reply. */
  settle(id: number | null, outcome: Outcome<unknown>): boolean {
    if (this.first?.id !== id) return false;
    this.waiting.shift()?.settle(outcome);
    return true;
  }

  refuseCommands(refusal: Refusal): void {
    for (const { body, settle } of this.waiting) if ("command" in body) settle({ refusal });
    this.waiting = this.waiting.filter(({ body }) => "query" in body);
  }
}
