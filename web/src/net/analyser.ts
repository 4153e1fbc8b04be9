/** Asks the backend of a local game for analyses. Only a game that has them imports this. */

import type { Analyse, Analysed, BackendMessage, Refusal } from "../generated/protocol";
import { message } from "../shell/text";
import type { LocalPlay } from "./localPlay";
import type { GameTypes } from "./steps";
import { refusalOf } from "./store";

const UNAVAILABLE = refusalOf("unavailable", message("page-unanswered"));

export interface AnalysisOptions<Report>
  extends Partial<Pick<Analyse, "actions" | "lines" | "is_review">> {
  /** Gets the best so far, and lastly the result. */
  onReport?(report: Report): void;
}

/** Null if it was cancelled: by the page, by a newer one, or by a change that outdated it. */
export type AnalysisOutcome<Report> =
  | { readonly report: Report; readonly shortfall: Analysed["shortfall"] }
  | { readonly refusal: Refusal }
  | null;

interface Running<Report> extends AnalysisOptions<Report> {
  readonly id: number;
  resolve(outcome: AnalysisOutcome<Report>): void;
}

/** There is one analysis at a time, so a page needs one of these. */
export class Analyser<Report, G extends GameTypes = GameTypes> {
  private running: Running<Report> | null = null;
  /** They count down, so that none is the id of a request. */
  private nextId = -1;

  constructor(private readonly local: LocalPlay<G>) {
    local.onMessage = (received) => this.receive(received);
    local.store.isOnline.subscribe((isOnline) => isOnline || this.end({ refusal: UNAVAILABLE }));
  }

  /** Of the position after that many `actions` of the game on screen, or else the present one. */
  analyse(options: AnalysisOptions<Report> = {}): Promise<AnalysisOutcome<Report>> {
    const { store, backend } = this.local;
    const { actions = null, lines = 1, is_review = false } = options;
    const [id, step] = [this.nextId--, store.step.peek()];
    this.end(null);
    if (store.state !== "synced" || !step) return Promise.resolve({ refusal: UNAVAILABLE });
    return new Promise((resolve) => {
      this.running = { ...options, id, resolve };
      backend.send({ type: "analyse", id, revision: step.revision, actions, lines, is_review });
    });
  }

  cancel(): void {
    if (this.running) this.local.backend.send({ type: "cancel-analysis", id: this.running.id });
    this.end(null);
  }

  private receive(received: BackendMessage): void {
    const { running } = this;
    // A sync comes from a table that has been opened afresh.
    if (received.type === "sync") this.end(null);
    if (!("id" in received) || received.id !== running?.id) return;
    if (received.type === "refusal") {
      this.end(received.code === "stale" ? null : { refusal: received });
    } else if (received.type === "analysed") {
      const report = received.report as Report;
      if (received.is_final) this.end({ report, shortfall: received.shortfall });
      running.onReport?.(report);
    }
  }

  private end(outcome: AnalysisOutcome<Report>): void {
    this.running?.resolve(outcome);
    this.running = null;
  }
}
