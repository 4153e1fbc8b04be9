import type { Hello } from "../generated/protocol";
import type { Thought } from "./calls";
import { Python } from "./python";

/** A second Python for the table's searches. One that fails is replaced for the next search. */
export class Thinker {
  private python: Promise<Python> | null = null;
  private wanted: Thought | null = null;
  private queue = Promise.resolve();

  constructor(
    private readonly game: Hello["game"],
    private readonly onFailure: () => void,
  ) {}

  /** Resolves once it has started, or has failed to. */
  async warm(): Promise<void> {
    await this.started().catch(() => {});
  }

  /**
   * Takes up the table's present thought, if it is new. `finish` gets "" if there is no result.
   * A search can't be interrupted, so a voided one runs to its end first.
   */
  want(thought: Thought | null, finish: (ticket: number, result: string) => void): void {
    if (thought?.ticket === this.wanted?.ticket) return;
    this.wanted = thought;
    if (thought === null) return;
    this.queue = this.queue.then(async () => {
      if (this.wanted === thought) finish(thought.ticket, await this.think(thought));
    });
  }

  private async think({ task, seconds }: Thought): Promise<string> {
    try {
      return await (await this.started()).call(["think", task], seconds);
    } catch {
      this.python = null;
      this.onFailure();
      return "";
    }
  }

  private started(): Promise<Python> {
    if (this.python === null) {
      const python = new Python();
      this.python = python.start(this.game).then(() => python);
    }
    return this.python;
  }
}
