import type { ClientMessage, Hello } from "../generated/protocol";
import type { Host, Listener } from "../net/socket";
import type { Notice } from "../net/store";
import type { Call, Step } from "./calls";
import { Python } from "./python";
import { hideSplash, showFailure, showProgress } from "./splash";
import { Thinker } from "./thinker";

const ANSWER_SECONDS = 30;
/** How many times running a Python that dies is replaced unasked. */
const RESTARTS = 2;
/** Ludo's bots are quick enough for the table's own worker. */
const HAS_SEARCHES: Readonly<Record<Hello["game"], boolean>> = { ludo: false, chess: true };

const CANT_START = "Python couldn’t start in this browser. Your saved games are safe.";
const KEEPS_DYING = "Python keeps stopping. Your game is safe, as it was after the last move.";
const DIED = "Python stopped, and has been started again. Your game is safe.";
const THINKER_DIED = "The AI couldn’t think that through, so it gave a quick answer instead.";

/** The host that needs no server. Like the socket's, it forgets its table whenever it fails. */
export class WorkerHost implements Host {
  private readonly thinker: Thinker;
  private booting: Promise<Python | null>;
  /** Null while there is no table. */
  private python: Python | null = null;
  private listener: Listener | null = null;
  private notify = (_notice: Notice) => {};
  private alarm: number | undefined;
  private deaths = 0;

  /** Python starts at once, while the game's own script is still being loaded. */
  constructor(private readonly game: Hello["game"]) {
    this.thinker = new Thinker(game, () => this.notify({ text: THINKER_DIED }));
    this.booting = this.boot();
  }

  connect(listener: Listener, notify: (notice: Notice) => void): Host {
    this.listener = listener;
    this.notify = notify;
    this.open();
    return this;
  }

  async send(message: ClientMessage): Promise<void> {
    const { python } = this;
    // A ready starts the clock, and the AI mustn't be charged for the time it takes to boot.
    if (message.type === "ready" && HAS_SEARCHES[this.game]) await this.thinker.warm();
    if (python) await this.step(python, ["receive", JSON.stringify(message)]);
  }

  private async boot(): Promise<Python | null> {
    const python: Python = new Python((cause) => python === this.python && this.recover(cause));
    try {
      showProgress("Starting Python…", 0.5);
      await python.start(this.game, () => showProgress("Setting the table…", 0.85));
      return python;
    } catch (error) {
      showFailure(CANT_START, error, () => this.restart());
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
    this.thinker.want(step.thought, (...result) => this.step(python, ["finish", ...result]));
  }

  /** The client has stored every move, and greets the next Python with them. */
  private recover(cause: unknown): void {
    this.python = null;
    clearTimeout(this.alarm);
    this.thinker.want(null, () => {});
    this.listener?.received({ type: "refusal", id: null, code: "failed", message: DIED });
    this.listener?.closed();
    if (++this.deaths <= RESTARTS) this.restart();
    else showFailure(KEEPS_DYING, cause, () => this.restart());
  }
}
