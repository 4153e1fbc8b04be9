export type Outcome<T, Refusal> = { readonly answer: T } | { readonly refusal: Refusal };

export type Body = { readonly command: unknown } | { readonly query: unknown };

interface Request<Note, Refusal> {
  readonly id: number;
  readonly body: Body;
  /** What its sender needs to remember about it. */
  readonly note: Note;
  readonly outcome: Promise<Outcome<unknown, Refusal>>;
  readonly settle: (outcome: Outcome<unknown, Refusal>) => void;
}

/** The commands and questions that await a reply, in the order in which they are to be sent. */
export class RequestQueue<Note, Refusal> {
  private waiting: Request<Note, Refusal>[] = [];

  constructor(private nextId = 1) {}

  get first(): Request<Note, Refusal> | undefined {
    return this.waiting[0];
  }

  get hasCommand(): boolean {
    return this.waiting.some(({ body }) => "command" in body);
  }

  add(body: Body, note: Note): Promise<Outcome<unknown, Refusal>> {
    let settle: Request<Note, Refusal>["settle"] = () => {};
    const outcome = new Promise<Outcome<unknown, Refusal>>((resolve) => {
      settle = resolve;
    });
    this.waiting.push({ id: this.nextId++, body, note, outcome, settle });
    return outcome;
  }

  /** The last request, if this is the same one again, as a double tap makes. */
  twinOf(body: Body): Request<Note, Refusal> | undefined {
    const last = this.waiting.at(-1);
    return JSON.stringify(last?.body) === JSON.stringify(body) ? last : undefined;
  }

  /** The message that carries the first request. */
  message(revision: number) {
    if (this.first === undefined) return null;
    const { id, body } = this.first;
    return "command" in body
      ? ({ type: "request", id, revision, ...body } as const)
      : ({ type: "ask", id, ...body } as const);
  }

  /** Returns whether that was the request that awaited a reply. */
  settle(id: number | null, outcome: Outcome<unknown, Refusal>): boolean {
    if (this.first?.id !== id) return false;
    this.waiting.shift()?.settle(outcome);
    return true;
  }

  refuseCommands(refusal: Refusal): void {
    for (const { body, settle } of this.waiting) if ("command" in body) settle({ refusal });
    this.waiting = this.waiting.filter(({ body }) => "query" in body);
  }
}
