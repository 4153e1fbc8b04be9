import type { GameName } from "../net/backend";
import type { Job } from "./calls";
import { Python } from "./python";

/** A second Python for the table's jobs. One that fails is replaced for the next job. */
export class JobRunner {
  private python: Promise<Python> | null = null;
  private wanted: Job | null = null;
  private queue = Promise.resolve();

  constructor(
    private readonly game: GameName,
    private readonly onFailure: () => void,
  ) {}

  /** Resolves once it has started, or has failed to. */
  async warm(): Promise<void> {
    await this.started().catch(() => {});
  }

  /**
   * Takes up the table's present job, if it is new. `finish` gets "" if there is no result.
   * A search can't be interrupted, so one that is no longer wanted runs to its end first.
   */
  want(job: Job | null, finish: (id: number, result: string) => void): void {
    if (job?.id === this.wanted?.id) return;
    this.wanted = job;
    if (job === null) return;
    this.queue = this.queue.then(async () => {
      if (this.wanted === job) finish(job.id, await this.think(job));
    });
  }

  private async think({ task, seconds }: Job): Promise<string> {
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
