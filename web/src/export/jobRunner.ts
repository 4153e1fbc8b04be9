import type { Call, Found, Search, Searches } from "./calls";
import type { Python } from "./python";

type Thinker = Pick<Python, "call">;

/** The first that is wanted takes the next step, so an analysis gives way to a bot. */
const KINDS = ["job", "analysis"] as const;
/** The table has a quick answer of its own to put in the place of none. */
const NOTHING: Found = { result: "", isFinal: true };

interface Wanted extends Search {
  readonly kind: keyof Searches;
  begunIn?: Thinker;
  isDone?: boolean;
}

/**
 * Runs searches in a second Python, a step at a time, so one that is no longer wanted stops at its
 * next pause. A Python that fails is replaced for the next step.
 */
export class JobRunner {
  private python: Promise<Thinker> | null = null;
  private wanted: Wanted[] = [];
  private isWorking = false;

  constructor(
    private readonly start: () => Promise<Thinker>,
    private readonly tellTable: (call: Call) => void,
    private readonly onFailure: () => void,
  ) {}

  /** Resolves once it has started, or has failed to. */
  async warm(): Promise<void> {
    await this.started().catch(() => {});
  }

  /** Takes up those that are new, and drops any others. */
  want(searches: Partial<Searches>): void {
    this.wanted = KINDS.flatMap((kind) => {
      const search = searches[kind];
      const known = this.wanted.find((each) => each.kind === kind && each.id === search?.id);
      return known ?? (search ? { ...search, kind } : []);
    });
    if (!this.isWorking) void this.work();
  }

  private async work(): Promise<void> {
    const next = () => this.wanted.find(({ isDone }) => !isDone);
    this.isWorking = true;
    for (let search = next(); search; search = next()) {
      const { result, isFinal } = await this.step(search);
      search.isDone = isFinal;
      if (!this.wanted.includes(search)) continue;
      if (search.kind === "analysis") this.tellTable(["report", search.id, result, isFinal]);
      else if (isFinal) this.tellTable(["finish", search.id, result]);
    }
    this.isWorking = false;
  }

  private async step(search: Wanted): Promise<Found> {
    try {
      const python = await this.started();
      const task = search.begunIn === python ? "" : search.task;
      search.begunIn = python;
      return JSON.parse(await python.call(["think", search.kind, task], search.seconds));
    } catch {
      this.python = null;
      this.onFailure();
      return NOTHING;
    }
  }

  private started(): Promise<Thinker> {
    this.python ??= this.start();
    return this.python;
  }
}
