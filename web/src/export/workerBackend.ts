import type { PageMessage, Refusal } from "../generated/protocol";
import { type Backend, encode, type GameName, type Listener } from "../net/backend";
import type { Call, Step } from "./calls";
import { JobRunner } from "./jobRunner";
import { Python } from "./python";
import { hideSplash, showFailure, showProgress } from "./splash";
import { t } from "./words";

const ANSWER_SECONDS = 30;
/** How many times running a Python that dies is replaced unasked. */
const RESTARTS = 2;
/** Ludo's bots are quick enough for the table's own worker. */
const HAS_SEARCHES: Readonly<Record<GameName, boolean>> = { ludo: false, chess: true };

/** The backend that needs no server. Like the server, it forgets its table whenever it fails. */
export class WorkerBackend implements Backend {
  private readonly jobs: JobRunner;
  private booting: Promise<Python | null>;
  /** Null while there is no table. */
  private python: Python | null = null;
  private listener: Listener | null = null;
  private alarm: number | undefined;
  private deaths = 0;

  /** Python starts at once, while the game's own script is still being loaded. */
  constructor(private readonly game: GameName) {
    this.jobs = new JobRunner(
      () => new Python().start(game),
      (call) => this.python && this.step(this.python, call),
      () => this.report("busy", "search-failed"),
    );
    this.booting = this.boot();
  }

  connect(listener: Listener): Backend {
    this.listener = listener;
    this.open();
    return this;
  }

  async send(message: PageMessage): Promise<void> {
    const { python } = this;
    // A ready starts the clock, and the AI mustn't be charged for the time it takes to boot.
    if (message.type === "ready" && HAS_SEARCHES[this.game]) await this.jobs.warm();
    if (python) await this.step(python, ["receive", encode(message)]);
  }

  close(): void {
    this.python = null;
    clearTimeout(this.alarm);
    this.jobs.want({});
  }

  private report(code: Refusal["code"], key: string): void {
    this.listener?.received({ type: "refusal", id: null, code, message: { key, values: {} } });
  }

  private async boot(): Promise<Python | null> {
    const python: Python = new Python((cause) => python === this.python && this.recover(cause));
    try {
      showProgress(t("splash-starting"), 0.5);
      return await python.start(this.game, () => showProgress(t("splash-setting-up"), 0.85));
    } catch (error) {
      showFailure(t("splash-cannot-start"), error, () => this.restart());
      return null;
    }
  }

  private async open(): Promise<void> {
    this.python = await this.booting;
    if (this.python) this.listener?.opened();
  }

  private restart(): void {
    this.booting = this.boot();
    this.open();
  }

  private async step(python: Python, call: Call): Promise<void> {
    const text = await python.call(call, ANSWER_SECONDS).catch(() => null);
    // It has died, which `recover` sees to.
    if (text === null) return;
    const step: Step = JSON.parse(text);
    for (const message of step.messages) {
      if (message.type === "update") this.deaths = 0;
      if (message.type === "sync") hideSplash();
      this.listener?.received(message);
    }
    clearTimeout(this.alarm);
    if (step.wakeIn !== null) {
      this.alarm = setTimeout(() => this.step(python, ["wake"]), step.wakeIn * 1000);
    }
    this.jobs.want(step);
  }

  /** The page has stored every move, and greets the next Python with them. */
  private recover(cause: unknown): void {
    this.close();
    this.report("failed", "export-restarted");
    this.listener?.closed();
    if (++this.deaths <= RESTARTS) this.restart();
    else showFailure(t("splash-keeps-stopping"), cause, () => this.restart());
  }
}
