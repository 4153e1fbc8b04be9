import { signal } from "@preact/signals";
import {
  type Hello,
  type HostMessage,
  PROTOCOL,
  type Refusal,
  type Sync,
  type Update,
} from "../generated/protocol";
import { playableCopy } from "./copy";
import { Shelf } from "./shelf";
import { connect, type Host, type Listener } from "./socket";

/** One game's generated types. */
export interface GameTypes {
  command: unknown;
  event: unknown;
  view: unknown;
  guide: unknown;
  query: unknown;
  answer: unknown;
}

/** Whatever draws the game. */
export interface Presenter<G extends GameTypes> {
  /** Shows a game afresh, with nothing to animate. */
  reset(view: G["view"], guide: G["guide"]): void;
  /** Animates the events, then shows the view. Must hurry to its end once `hurry` aborts. */
  present(events: readonly G["event"][], view: G["view"], hurry: AbortSignal): Promise<void>;
  /** Holds back a bot, so that a person can follow it. */
  linger?(view: G["view"], hurry: AbortSignal): Promise<void>;
}

export interface Notice {
  readonly text: string;
  readonly remedy?: { readonly label: string; run(): void };
}

export type Outcome<T> = { readonly answer: T } | { readonly refusal: Refusal };

interface Errand {
  readonly id: number;
  readonly body: { readonly command: unknown } | { readonly query: unknown };
  /** Whether it still holds when the game has moved on, as "New game" does. */
  readonly insist: boolean;
  readonly settle: (outcome: Outcome<unknown>) => void;
}

const NOT_SAVING =
  "This browser’s storage is full or turned off. You can play on, but the game will be lost when you close this page.";
const OVERTAKEN = "This game went on in another tab, so this one has caught up.";

/** The client's end of a table: sends commands one at a time, saves each reply, then shows it. */
export class TableClient<G extends GameTypes> {
  readonly isOnline = signal(true);
  readonly notice = signal<Notice | null>(null);
  /** Whether a command awaits its reply, or a reply is still being shown. */
  readonly isBusy = signal(true);

  private readonly shelf: Shelf;
  private readonly host: Host;
  private readonly errands: Errand[] = [];
  private sent: Errand | null = null;
  private nextId = 1;
  /** Null until the latest hello has been answered. */
  private revision: number | null = null;
  private hellos = 0;
  private hasWarned = false;
  private inbox = Promise.resolve();
  private stage = Promise.resolve();
  private showing = 0;
  private hurry = new AbortController();

  constructor(
    private readonly game: Hello["game"],
    private readonly presenter: Presenter<G>,
  ) {
    this.shelf = new Shelf(game, () => this.warnOfStorage());
    const listener: Listener = {
      opened: () => this.inTurn(() => this.open()),
      received: (message) => this.inTurn(() => this.receive(message)),
      closed: () => this.inTurn(async () => this.close()),
    };
    const notify = (notice: Notice) => {
      this.notice.value = notice;
    };
    this.host = globalThis.exported?.connect(listener, notify) ?? connect(listener);
    const catchUp = () =>
      this.inTurn(async () => {
        if (this.revision !== null && (await this.shelf.refresh())) this.overtaken();
      });
    addEventListener("focus", catchUp);
    document.addEventListener("visibilitychange", catchUp);
  }

  /** Resolves once the command has been carried out and saved, or with its refusal. */
  async send(command: G["command"], { insist = false } = {}): Promise<Refusal | null> {
    const outcome = await this.run({ command }, insist);
    return "refusal" in outcome ? outcome.refusal : null;
  }

  ask(query: G["query"]): Promise<Outcome<G["answer"]>> {
    return this.run({ query }, true);
  }

  /** One HTML file that plays on from here. `file` is this game's ordinary saved file. */
  playableCopy(file: string): Promise<Blob> {
    return playableCopy(this.shelf, file);
  }

  private run(body: Errand["body"], insist: boolean): Promise<Outcome<unknown>> {
    return new Promise((settle) => {
      this.errands.push({ id: this.nextId++, body, insist, settle });
      this.proceed();
    });
  }

  /** Storage is asynchronous, and one message must be stored before the next is looked at. */
  private inTurn(step: () => Promise<void>): void {
    this.inbox = this.inbox.then(step).catch(reportError);
  }

  private async open(): Promise<void> {
    if (await this.shelf.refresh()) this.dropErrands();
    this.greet();
  }

  private close(): void {
    this.isOnline.value = false;
    this.revision = null;
    this.hellos = 0;
  }

  private greet(): void {
    const { record, profile } = this.shelf.slot;
    this.revision = null;
    this.sent = null;
    this.hellos++;
    this.host.send({ type: "hello", protocol: PROTOCOL, game: this.game, record, profile });
  }

  private overtaken(): void {
    this.dropErrands();
    this.greet();
  }

  /** They were meant for a game that has since changed. */
  private dropErrands(): void {
    for (const errand of this.errands.splice(0)) {
      if (errand.insist) this.errands.push(errand);
      else errand.settle({ refusal: { id: errand.id, code: "stale", message: OVERTAKEN } });
    }
  }

  private async receive(message: HostMessage): Promise<void> {
    if (message.type === "sync") {
      if (--this.hellos === 0) await this.sync(message);
    } else if (message.type === "refusal" && message.id === null) {
      this.fail(message);
    } else if (this.revision === null) {
      // It belongs to the table that the latest hello has replaced.
    } else if (message.type === "update") {
      await this.update(message, this.revision);
    } else if (message.type === "checkpoint") {
      if (!(await this.shelf.write(message.save, false))) this.overtaken();
    } else if (message.type === "answer") {
      this.settle(message.id, message);
    } else if (message.code === "stale" && this.sent?.insist) {
      this.sent = null;
    } else {
      this.settle(message.id, { refusal: message });
    }
    this.proceed();
  }

  private async sync(sync: Sync): Promise<void> {
    if (sync.unreadable !== null) this.seal(sync.unreadable);
    if (!(await this.shelf.write(sync.save, false))) return this.overtaken();
    this.isOnline.value = true;
    this.show(sync, async () => this.presenter.reset(sync.view, sync.guide));
  }

  private async update(update: Update, revision: number): Promise<void> {
    if (update.revision <= revision) return;
    if (update.revision > revision + 1) return this.greet();
    if (!(await this.shelf.write(update.save, true))) return this.overtaken();
    this.show(update, (hurry) => this.presenter.present(update.events, update.view, hurry));
    this.settle(update.id, { answer: null });
  }

  private seal(reason: string): void {
    this.shelf.abandon();
    this.notice.value = {
      text: `${reason} It has been left as it is, and until you set it aside nothing new is saved.`,
      remedy: { label: "Set it aside", run: () => this.inTurn(() => this.shelf.setAside()) },
    };
  }

  private fail(refusal: Refusal): void {
    const isUnreadable = refusal.code === "malformed" || refusal.code === "oversized";
    if (isUnreadable && this.hellos > 0 && !this.shelf.isSealed) {
      // What is stored is too big or too deep even to be carried by a hello.
      this.hellos--;
      this.seal("Your saved game can’t be opened.");
      this.greet();
      return;
    }
    const reload = { label: "Reload", run: () => location.reload() };
    const text = refusal.message;
    this.notice.value = refusal.code === "outdated" ? { text, remedy: reload } : { text };
    if (this.sent) this.settle(this.sent.id, { refusal });
  }

  private settle(id: number | null, outcome: Outcome<unknown>): void {
    if (this.errands[0]?.id !== id) return;
    this.sent = null;
    this.errands.shift()?.settle(outcome);
  }

  /** Shows a revision after those before it, which are hurried along. */
  private show(reply: Sync | Update, draw: (hurry: AbortSignal) => Promise<void>): void {
    const { revision, view } = reply;
    this.revision = revision;
    this.hurry.abort();
    this.hurry = new AbortController();
    const hurry = this.hurry.signal;
    this.showing++;
    this.stage = this.stage.then(async () => {
      await draw(hurry).catch(reportError);
      this.showing--;
      this.proceed();
      await this.presenter.linger?.(view, hurry);
      if (!hurry.aborted && revision === this.revision) this.host.send({ type: "ready", revision });
    });
  }

  private proceed(): void {
    const next = this.errands[0];
    if (next && this.sent === null && this.revision !== null) {
      this.sent = next;
      this.host.send(
        "command" in next.body
          ? { type: "request", id: next.id, revision: this.revision, ...next.body }
          : { type: "ask", id: next.id, ...next.body },
      );
    }
    this.isBusy.value = this.showing > 0 || this.errands.some(({ body }) => "command" in body);
  }

  private warnOfStorage(): void {
    if (!this.hasWarned) this.notice.value = { text: NOT_SAVING };
    this.hasWarned = true;
  }
}
