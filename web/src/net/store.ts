import { signal } from "@preact/signals";
import {
  type Hello,
  type HostMessage,
  PROTOCOL,
  type Refusal,
  type Replaced,
  type Sync,
  type Update,
} from "../generated/protocol";
import { askToPersist } from "../storage/persistence";
import { Shelf } from "../storage/saveStore";
import { Tabs } from "../storage/tabs";
import { type Outcome, RequestQueue } from "./requestQueue";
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

/** Either game's table at this device, as far as files are concerned. */
export interface LocalTable
  extends Pick<TableClient<GameTypes>, "game" | "shelf" | "justReplaced" | "changesElsewhere"> {
  send(
    command: { type: "load-file"; content: string },
    options: { insist: boolean },
  ): Promise<Refusal | null>;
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

const NOT_SAVING =
  "This browser’s storage is full or turned off. You can play on, but the game will be lost when you close this page.";
const OVERTAKEN: Refusal = {
  id: null,
  code: "stale",
  message: "This game went on in another tab, so this one has caught up.",
};

/** The client's end of a table: sends commands one at a time, saves each reply, then shows it. */
export class TableClient<G extends GameTypes> {
  readonly isOnline = signal(true);
  readonly notice = signal<Notice | null>(null);
  /** Whether a command awaits its reply, or a reply is still being shown. */
  readonly isBusy = signal(true);
  /** What the player's latest command threw away. */
  readonly justReplaced = signal<Replaced | null>(null);
  /** Counts the times that another tab has changed the game. */
  readonly changesElsewhere = signal(0);
  readonly shelf: Shelf;

  private readonly tabs: Tabs;
  private readonly host: Host;
  /** A command that `insist`s still holds after a bot's move in this tab, as "New game" does. */
  private readonly requests = new RequestQueue<{ readonly insist: boolean }, Refusal>();
  private isSent = false;
  /** Null until the latest hello has been answered. */
  private revision: number | null = null;
  private hellos = 0;
  private isConnected = false;
  /** The count of `changesElsewhere` that the screen shows. */
  private changesShown = 0;
  private hasWarned = false;
  private inbox = Promise.resolve();
  private stage = Promise.resolve();
  private showing = 0;
  private hurry = new AbortController();

  constructor(
    readonly game: Hello["game"],
    private readonly presenter: Presenter<G>,
  ) {
    this.shelf = new Shelf(game, () => this.warnOfStorage());
    this.tabs = new Tabs(this.shelf.key, {
      changed: () => this.catchUp(),
      handedOver: () => this.reopen(),
    });
    const listener: Listener = {
      opened: () => this.inTurn(() => this.open()),
      received: (message) => this.inTurn(() => this.receive(message)),
      closed: () => this.inTurn(async () => this.close()),
    };
    const notify = (notice: Notice) => {
      this.notice.value = notice;
    };
    this.host = globalThis.exported?.connect(listener, notify) ?? connect(listener);
  }

  /**
   * Resolves once the command has been carried out and saved, or with its refusal. One that is
   * still waiting isn't sent again, unless it `repeats`.
   */
  async send(
    command: G["command"],
    { insist = false, repeats = false } = {},
  ): Promise<Refusal | null> {
    if (this.changesShown !== this.changesElsewhere.peek()) return OVERTAKEN;
    this.justReplaced.value = null;
    // A gamepad's press is no event, so the tabs haven't heard of it.
    this.tabs.noteUse();
    void askToPersist();
    const twin = repeats ? undefined : this.requests.twinOf({ command });
    const outcome = twin?.outcome ?? this.requests.add({ command }, { insist });
    this.proceed();
    return outcome.then((settled) => ("refusal" in settled ? settled.refusal : null));
  }

  ask(query: G["query"]): Promise<Outcome<G["answer"], Refusal>> {
    const outcome = this.requests.add({ query }, { insist: true });
    this.proceed();
    return outcome;
  }

  /** Storage is asynchronous, and one message must be stored before the next is looked at. */
  private inTurn(step: () => Promise<void>): void {
    this.inbox = this.inbox.then(step).catch(reportError);
  }

  private async open(): Promise<void> {
    this.isConnected = true;
    if (await this.shelf.refresh({ withClocks: true })) this.noteChangeElsewhere();
    this.greet();
  }

  private close(): void {
    this.isOnline.value = false;
    this.isConnected = false;
    this.revision = null;
    this.hellos = 0;
  }

  /** A hidden tab waits until it is shown, and one that is being greeted until it has its answer. */
  private catchUp(): void {
    this.inTurn(async () => {
      if (this.revision === null || (document.hidden && !this.tabs.isLeader)) return;
      if (await this.shelf.refresh()) this.overtaken();
    });
  }

  /** A fresh table has no bot thinking and no clock running, and reads the clocks as last saved. */
  private reopen(): void {
    this.revision = null;
    this.inTurn(async () => (this.isConnected ? this.open() : undefined));
  }

  private greet(): void {
    const { record, profile } = this.shelf.slot;
    this.revision = null;
    this.isSent = false;
    this.hellos++;
    this.host.send({ type: "hello", protocol: PROTOCOL, game: this.game, record, profile });
  }

  private overtaken(): void {
    this.noteChangeElsewhere();
    this.greet();
  }

  /** The commands that wait were meant for the game that was on screen. */
  private noteChangeElsewhere(): void {
    this.requests.refuseCommands(OVERTAKEN);
    this.justReplaced.value = null;
    this.changesElsewhere.value++;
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
    } else if (message.code === "stale" && this.requests.first?.note.insist) {
      this.isSent = false;
    } else {
      this.settle(message.id, { refusal: message });
    }
    this.proceed();
  }

  private async sync(sync: Sync): Promise<void> {
    if (sync.unreadable !== null) this.seal(sync.unreadable);
    if (!(await this.shelf.open(sync.save))) return this.overtaken();
    this.isOnline.value = true;
    const changes = this.changesElsewhere.value;
    this.show(sync, async () => {
      this.presenter.reset(sync.view, sync.guide);
      this.changesShown = changes;
    });
    this.catchUp();
  }

  private async update(update: Update, revision: number): Promise<void> {
    if (update.revision <= revision) return;
    if (update.revision > revision + 1) return this.greet();
    if (!(await this.shelf.write(update.save, true))) return this.overtaken();
    this.tabs.tellOfChange();
    if (update.save.replaced) this.justReplaced.value = update.save.replaced;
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
    if (this.isSent) this.settle(this.requests.first?.id ?? null, { refusal });
  }

  private settle(id: number | null, outcome: Outcome<unknown, Refusal>): void {
    if (this.requests.settle(id, outcome)) this.isSent = false;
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
      const isCurrent = !hurry.aborted && revision === this.revision;
      if (isCurrent && this.tabs.isLeader) this.host.send({ type: "ready", revision });
    });
  }

  private proceed(): void {
    const message = !this.isSent && this.revision !== null && this.requests.message(this.revision);
    if (message) {
      this.isSent = true;
      this.host.send(message);
    }
    this.isBusy.value = this.showing > 0 || this.requests.hasCommand;
  }

  private warnOfStorage(): void {
    if (!this.hasWarned) this.notice.value = { text: NOT_SAVING };
    this.hasWarned = true;
  }
}
