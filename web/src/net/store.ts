import { batch, signal } from "@preact/signals";
import type { BackendMessage, Hello, Join, Refusal, Sync, Update } from "../generated/protocol";
import type { RoomAnswer, RoomCommand, RoomQuery } from "../generated/rooms";
import { remark, showRefusal } from "../shell/remark";
import { message, type Sentences, type Text } from "../shell/text";
import { withdrawUndo } from "../shell/undo";
import type { Backend, Listener } from "./backend";
import { readBeforeReload, writeBeforeReload } from "./reload";
import { type Outcome, RequestQueue } from "./requestQueue";
import { type GameTypes, type Presenter, type Step, StepQueue } from "./steps";

/** What differs between local play and a room. */
export interface Mode {
  readonly backend: Backend;
  /** Identifies what the browser has stored. Null if a reload would lose something. */
  readonly stamp: number | null;
  greeting(revision: number): Promise<Hello | Join>;
  /** Sees each message before the store does. Returns false if the store should ignore it. */
  accept(message: BackendMessage): Promise<boolean> | boolean;
  /** Returns a refusal if the command shouldn't be sent. */
  beforeCommand?(isAutomatic: boolean): Refusal | null;
  /** A step is about to be drawn. */
  beforeDrawing(): void;
  /** The latest step has been drawn, and lingered over. */
  afterDrawing?(revision: number): void;
}

export interface Notice {
  readonly text: Sentences;
  readonly remedy?: { readonly label: Text; run(): void };
}

const ANSWER_MS = 30_000;
/** A room answers at once, so by now the connection has probably died without a word. */
const OVERDUE_MS = 1500;

/** A refusal that the page makes itself. */
export function refusalOf(code: Refusal["code"], text: Text): Refusal {
  return { type: "refusal", id: null, code, message: text };
}

export function unanswered(): Refusal {
  return refusalOf("unavailable", message("page-unanswered"));
}

/** A page's end of a table: sends requests one at a time, and shows each step in turn. */
export class Store<G extends GameTypes = GameTypes> implements Listener {
  /** The step that is being drawn, or was drawn last. */
  readonly step = signal<Step<G> | null>(null);
  readonly isOnline = signal(true);
  /** Whether a command awaits its reply, or a step is still being drawn. */
  readonly isBusy = signal(true);
  /** The commands that the connection has held up. They stay until their outcome is drawn. */
  readonly waiting = signal<readonly unknown[]>([]);
  readonly notice = signal<Notice | null>(null);
  readonly requests = new RequestQueue();
  readonly beforeReload = readBeforeReload();
  /** "unsynced" is connected, with a greeting still to be sent. */
  state: "offline" | "unsynced" | "greeting" | "synced" = "offline";

  private readonly steps = new StepQueue(() => this.proceed());
  private sync: Sync | null = null;
  /** The last step that arrived, which may not have been drawn yet. */
  private latest: Step<G> | null = null;
  /** The backend's time, less this page's. */
  private clockOffset = 0;
  private inbox = Promise.resolve();
  /** A notice that is untrue once the backend has answered a greeting. */
  private outage: Notice | null = null;

  constructor(
    private readonly presenter: Presenter<G>,
    private readonly mode: Mode,
  ) {
    for (const request of this.beforeReload?.commands ?? []) {
      void this.requests.push(request).then(showRefusal);
    }
  }

  /** Where a time of the backend's falls on the scale of `performance.now`. */
  localTime(backendTime: number): number {
    return backendTime - this.clockOffset;
  }

  /**
   * Resolves once the command has been carried out and saved, or with its refusal. One that equals
   * the last that is waiting isn't sent again, unless it `repeats`. One that `isAutomatic` isn't
   * a sign that the player is there.
   */
  async send(command: G["command"] | RoomCommand, { repeats = false, isAutomatic = false } = {}) {
    const refusal = this.mode.beforeCommand?.(isAutomatic);
    if (refusal) return refusal;
    const waiting = this.requests.add({ command }, this.step.peek()?.room?.round, repeats);
    this.proceed();
    const overdue = this.latest?.room
      ? setTimeout(() => this.showWaiting(), OVERDUE_MS)
      : undefined;
    const outcome = await waiting;
    clearTimeout(overdue);
    return "refusal" in outcome ? outcome.refusal : null;
  }

  /** Like `send`, but it shows a refusal, and resolves to whether there was none. */
  async tell(command: G["command"] | RoomCommand, options?: { repeats: boolean }) {
    remark.value = null;
    withdrawUndo();
    const refusal = await this.send(command, options);
    if (refusal) showRefusal({ refusal });
    return refusal === null;
  }

  /** A command can wait for the backend to come back, but a player is waiting for this. */
  query(query: G["query"] | RoomQuery): Promise<Outcome<G["answer"] | RoomAnswer>> {
    return new Promise((resolve) => {
      const giveUp = () => resolve({ refusal: unanswered() });
      if (!this.isOnline.peek()) return giveUp();
      const stopWatching = this.isOnline.subscribe((isOnline) => isOnline || giveUp());
      AbortSignal.timeout(ANSWER_MS).onabort = giveUp;
      const waiting = this.requests.add({ query }) as Promise<Outcome<G["answer"]>>;
      void waiting.then(resolve).finally(stopWatching);
      this.proceed();
    });
  }

  /** Resolves to an answer of that type, or shows the refusal and resolves to null. */
  async ask<T extends (G["answer"] | RoomAnswer)["type"]>(query: G["query"] | RoomQuery, type: T) {
    const outcome = await this.query(query);
    showRefusal(outcome);
    const isAnswered = "answer" in outcome && outcome.answer.type === type;
    return isAnswered ? (outcome.answer as Extract<G["answer"] | RoomAnswer, { type: T }>) : null;
  }

  /** Resolves once the steps that have arrived so far are drawn. */
  drawn(): Promise<void> {
    return this.steps.drawn;
  }

  /** Presents the latest step again, after something of the page's own has changed. */
  redraw(): void {
    if (this.latest) this.show({ ...this.latest, events: [] }, "present");
  }

  // The rest is for the backend and the mode, not for a game.

  opened(): void {
    this.inTurn(() => {
      this.state = "unsynced";
      return this.greet();
    });
  }

  received(message: BackendMessage): void {
    this.inTurn(() => this.receive(message));
  }

  closed(): void {
    this.inTurn(() => {
      this.state = "offline";
      this.isOnline.value = false;
    });
  }

  /** Greets again on the same connection. What arrives before the answer is ignored. */
  resync(): void {
    if (this.state === "offline") return;
    this.state = "unsynced";
    this.inTurn(() => this.greet());
  }

  /** Closes the connection on purpose, so the page doesn't count as offline. */
  disconnect(): void {
    this.mode.backend.close();
    this.state = "offline";
    this.isOnline.value = true;
  }

  /** Storage is asynchronous, and one message must be stored before the next is looked at. */
  inTurn(task: () => Promise<void> | void): void {
    this.inbox = this.inbox
      .then(task)
      .then(() => this.proceed())
      .catch(reportError);
  }

  private get revision(): number {
    return (this.latest ?? this.beforeReload)?.revision ?? 0;
  }

  private async greet(): Promise<void> {
    if (this.state !== "unsynced") return;
    this.state = "greeting";
    this.mode.backend.send(await this.mode.greeting(this.revision));
  }

  private async receive(message: BackendMessage): Promise<void> {
    if (this.state !== "synced" && message.type !== "sync") {
      // Unless it is about the connection, it is from the table that the greeting has replaced.
      if (message.type !== "refusal" || message.id !== null) return;
    }
    if (message.type === "update") {
      if (message.revision <= this.revision) return;
      // Each save builds on the one before, so none may be missed.
      if (message.save && message.revision > this.revision + 1) return this.resync();
      // A message is never early, so the quickest yet gives the best reading of the clock.
      this.clockOffset = Math.max(this.clockOffset, message.at - performance.now());
    }
    if (!(await this.mode.accept(message))) return;
    if (message.type === "sync") this.receiveSync(message);
    else if (message.type === "update") this.receiveUpdate(message);
    else if (message.type === "refusal") this.receiveRefusal(message);
    else if (message.type === "answer") this.requests.settle(message.id, message);
    else if (message.type === "confirmed") this.requests.settle(message.id, { answer: null });
  }

  private receiveSync(sync: Sync): void {
    writeBeforeReload(null);
    this.state = "synced";
    this.sync = sync;
    this.clockOffset = sync.at - performance.now();
    this.isOnline.value = true;
    if (this.notice.peek() === this.outage) this.notice.value = null;
    this.requests.resend();
    this.show({ ...sync, events: [] } as Step<G>, "reset");
  }

  private receiveUpdate(update: Update): void {
    const hasMissed = update.revision > this.revision + 1;
    const isNewRound = update.room?.round !== this.latest?.room?.round;
    if (hasMissed) this.requests.resend();
    if (update.by === this.sync?.member) this.requests.settle(update.id, { answer: null });
    const step = { ...update, guide: this.sync?.guide } as Step<G>;
    this.show(step, hasMissed || isNewRound ? "reset" : "present");
  }

  private receiveRefusal(refusal: Refusal): void {
    if (refusal.id !== null) {
      this.requests.settle(refusal.id, { refusal });
    } else if (refusal.code === "outdated") {
      this.reload();
    } else {
      this.notice.value = { text: refusal.message };
      const isTurnedAway = refusal.code === "busy" && this.state !== "synced";
      if (isTurnedAway || refusal.code === "unavailable") this.outage = this.notice.peek();
      // The request that is out may be the cause, and would then fail each time that it was sent.
      const isToBlame = this.state === "synced" && refusal.code !== "busy";
      if (isToBlame) this.requests.settle(this.requests.sentId, { refusal });
    }
  }

  /** Reloads unasked only once, and only if that loses nothing. */
  private reload(): void {
    this.disconnect();
    const { stamp } = this.mode;
    const remember = () => {
      // If the game is lost, so is what the commands meant.
      const commands = stamp === null ? [] : this.requests.commands;
      return writeBeforeReload({ commands, revision: this.revision, stamp });
    };
    const hasJustReloaded = this.beforeReload !== null && this.sync === null;
    // The player may give more commands before the page goes.
    addEventListener("pagehide", remember);
    const reload = () => location.reload();
    if (stamp !== null && !hasJustReloaded && remember()) {
      reload();
      return;
    }
    const outlook = stamp === null ? message("page-reload-loses") : message("page-reload-is-safe");
    this.notice.value = {
      text: [message("page-updated"), outlook],
      remedy: { label: message("label-reload"), run: reload },
    };
  }

  private show(step: Step<G>, how: "reset" | "present"): void {
    this.latest = step;
    this.isBusy.value = true;
    const draw = async (hurry: AbortSignal) =>
      batch(() => {
        if (step.room?.round !== this.step.peek()?.room?.round) remark.value = null;
        this.step.value = step;
        this.mode.beforeDrawing();
        return this.presenter[how](step, hurry);
      });
    const linger = async (hurry: AbortSignal) => {
      await this.presenter.linger?.(step, hurry);
      if (!hurry.aborted && this.state === "synced") this.mode.afterDrawing?.(step.revision);
    };
    // A room doesn't wait for this page, which may fall one animation behind it.
    this.steps.add(draw, linger, step.room && how === "present" ? 1 : 0);
  }

  private proceed(): void {
    if (this.latest === null) return;
    // With no connection it is dropped here, and sent again after the next sync.
    const message = this.requests.next(this.latest.revision, this.latest.room?.round);
    if (message && this.state === "synced") this.mode.backend.send(message);
    this.isBusy.value = !this.steps.isEmpty || this.requests.commands.length > 0;
    if (!this.isOnline.peek()) this.showWaiting();
    else if (this.waiting.peek().length > 0) void this.drawn().then(() => this.showWaiting());
  }

  private showWaiting(): void {
    const commands = this.requests.commands.map(({ body }) => "command" in body && body.command);
    if (commands.length + this.waiting.peek().length > 0) this.waiting.value = commands;
  }
}
