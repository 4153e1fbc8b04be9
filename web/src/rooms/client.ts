import { batch, computed, signal } from "@preact/signals";
import {
  type Patience,
  type Person,
  PROTOCOL,
  type Refusal,
  type RoomView,
  type ServerMessage,
  type Sync,
  type Update,
} from "../generated/online";
import type { Body, Outcome } from "../net/requestQueue";
import type { Notice } from "../net/store";
import { remark } from "../shell/remark";
import { withdrawUndo } from "../shell/undo";
import { keep, newToken, recall } from "../storage/localSettings";
import { findRoom, type Listing } from "./directory";
import { Errands } from "./errands";
import { Line } from "./line";

/** Whatever draws a room's game. */
export interface Screen {
  /** Shows the game afresh, with nothing to animate. */
  reset(game: unknown, guide: unknown): void;
  /** Animates the events, then shows the game. Must hurry to its end once `hurry` aborts. */
  present(events: unknown, game: unknown, hurry: AbortSignal): Promise<void>;
  /** All has been shown. `moved` aborts when there is more. */
  rest?(moved: AbortSignal): void;
}

/** Why this page isn't in the room, while it isn't. */
export type Door =
  | { readonly state: "knocking" | "naming"; readonly problem?: string }
  | { readonly state: "shut"; readonly problem: string };

const DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "long" });

const NOT_KEEPING =
  "This browser’s storage is full or turned off, so reloading this page would lose your place in the room.";

/** A member's end of a room: joins and rejoins it, sends commands, and shows each step in turn. */
export class RoomClient {
  readonly isOnline = signal(true);
  readonly notice = signal<Notice | null>(null);
  /** Whether a command awaits its reply, or a step is still being shown. */
  readonly isBusy = signal(true);
  readonly door = signal<Door | null>({ state: "knocking" });
  readonly listing = signal<Listing | null>(null);
  readonly room = signal<RoomView | null>(null);
  readonly member = signal(0);
  readonly isHost = computed(() => this.room.value?.host === this.member.value);
  /** The colour of this member's seat. */
  readonly seat = computed(
    () => this.room.value?.seats.find(({ member }) => member === this.member.value)?.colour ?? null,
  );
  /** The earliest that a room with a game could expire. Every step and every visit renews it. */
  readonly keptUntil = signal("");
  patience: Patience = { gone: 0, claim: 0, lobby: 0, game: 0 };

  private readonly line: Line;
  private readonly errands = new Errands();
  private name: string | null = null;
  private guide: unknown;
  private latest: Sync | Update | null = null;
  private isSynced = false;
  /** The server's time, less this page's. */
  private offset = 0;
  private stage = Promise.resolve();
  /** One for each step that is being shown, or waits to be. */
  private readonly hurries: AbortController[] = [];
  private resting = new AbortController();

  constructor(
    readonly code: string,
    private readonly screen: Screen,
  ) {
    this.line = new Line(code, {
      opened: () => this.join(),
      received: (message) => this.receive(message),
      closed: () => this.lose(),
    });
    void this.lookUp();
    if (this.token) this.line.open();
    else this.door.value = { state: "naming" };
  }

  enter(name: string): void {
    if (!this.token && !keep(`token.${this.code}`, newToken())) {
      this.notice.value = { text: NOT_KEEPING };
    }
    keep("name", name);
    this.name = name;
    this.door.value = { state: "naming" };
    this.line.open();
  }

  /** Resolves once the command has been carried out and saved, or with its refusal. */
  async send(command: object): Promise<Refusal | null> {
    const outcome = await this.run({ command });
    return "refusal" in outcome ? outcome.refusal : null;
  }

  /** Like `send`, but it shows a refusal, and resolves to whether there was none. */
  async tell<Command extends object>(command: Command): Promise<boolean> {
    remark.value = null;
    withdrawUndo();
    const refusal = await this.send(command);
    if (refusal) remark.value = { text: refusal.message, isError: true };
    return refusal === null;
  }

  ask<Answer>(query: object): Promise<Outcome<Answer, Refusal>> {
    return this.run({ query }) as Promise<Outcome<Answer, Refusal>>;
  }

  /** Shows the present again, after something of the page's own has changed. */
  redraw(): void {
    const step = this.latest;
    if (step) this.show(step, (hurry) => this.screen.present([], step.game, hurry));
  }

  /** When a time of the server's falls on `performance.now`'s scale. */
  localTime(serverTime: number): number {
    return serverTime - this.offset;
  }

  person(id: number | null): Person | undefined {
    return this.room.value?.people.find((person) => person.id === id);
  }

  sitter(colour: string): Person | undefined {
    return this.person(this.room.value?.seats.find((s) => s.colour === colour)?.member ?? null);
  }

  async lookUp(): Promise<void> {
    const found = await findRoom(this.code);
    if (typeof found !== "string") this.listing.value = found;
  }

  private get token(): string | null {
    return recall(`token.${this.code}`);
  }

  private run(body: Body): Promise<Outcome<unknown, Refusal>> {
    const outcome = this.errands.addOnce(body, this.room.peek()?.round);
    this.proceed();
    return outcome;
  }

  private join(): void {
    this.line.send({ type: "join", protocol: PROTOCOL, token: this.token ?? "", name: this.name });
  }

  private lose(): void {
    this.isSynced = false;
    this.isOnline.value = false;
  }

  private receive(message: ServerMessage): void {
    if (message.type === "sync") this.sync(message);
    else if (message.type === "refusal") this.refused(message);
    else if (message.type === "update" && this.isSynced) this.update(message);
    else if (message.type === "answer") this.errands.settle(message.id, message);
    else if (message.type === "confirmed") this.errands.settle(message.id, { answer: null });
    this.proceed();
  }

  private sync(sync: Sync): void {
    this.isSynced = true;
    this.guide = sync.guide;
    this.patience = sync.patience;
    this.offset = sync.at - performance.now();
    this.member.value = sync.member;
    this.isOnline.value = true;
    // A server that has restarted may no longer be open to the network.
    if (this.listing.value === null || this.latest !== null) void this.lookUp();
    this.jumpTo(sync);
  }

  private update(update: Update): void {
    const before = this.latest;
    if (before === null || update.revision <= before.revision) return;
    // A message is never early, so the quickest yet gives the best reading of the server's clock.
    this.offset = Math.max(this.offset, update.at - performance.now());
    if (update.revision === before.revision + 1 && update.room.round === before.room.round) {
      this.show(update, (hurry) => this.screen.present(update.events, update.game, hurry));
    } else {
      this.jumpTo(update);
    }
    if (update.by === this.member.value) this.errands.settle(update.id, { answer: null });
  }

  private jumpTo(step: Sync | Update): void {
    const hasMissed = "guide" in step || step.revision !== (this.latest?.revision ?? 0) + 1;
    if (hasMissed) this.errands.repeat();
    for (const hurry of this.hurries) hurry.abort();
    this.show(step, async () => this.screen.reset(step.game, this.guide));
  }

  private refused(refusal: Refusal): void {
    const { code, message: text } = refusal;
    if (code === "unavailable") {
      this.line.drop();
    } else if (code === "missing") {
      this.shutOut({ state: "shut", problem: text });
    } else if (code === "outdated") {
      this.line.close();
      this.notice.value = { text, remedy: { label: "Reload", run: () => location.reload() } };
    } else if (code === "stranger") {
      this.shutOut({ state: "naming" });
    } else if (!this.isSynced && code !== "busy" && code !== "failed") {
      this.shutOut({ state: "naming", problem: text });
    } else if (!this.errands.settle(refusal.id, { refusal })) {
      if (refusal.id !== null) return;
      if (code !== "busy" && this.isSynced) this.errands.abandon(refusal);
      this.notice.value = { text };
    }
  }

  private shutOut(door: Door): void {
    this.line.close();
    this.isSynced = false;
    this.isOnline.value = true;
    this.door.value = door;
  }

  /** Shows a step after those before it. The page may fall one step behind, and no more. */
  private show(step: Sync | Update, draw: (hurry: AbortSignal) => Promise<void>): void {
    this.latest = step;
    this.resting.abort();
    for (const hurry of this.hurries.slice(0, -1)) hurry.abort();
    const hurry = new AbortController();
    this.hurries.push(hurry);
    this.isBusy.value = true;
    this.stage = this.stage.then(async () => {
      await batch(() => {
        if (this.room.value?.round !== step.room.round) remark.value = null;
        this.room.value = step.room;
        this.keptUntil.value = DATE.format(step.at + this.patience.game);
        if (this.isSynced) this.door.value = null;
        return draw(hurry.signal).catch(reportError);
      });
      this.hurries.shift();
      this.proceed();
      if (this.hurries.length > 0) return;
      this.resting = new AbortController();
      this.screen.rest?.(this.resting.signal);
    });
  }

  private proceed(): void {
    // With no connection it is dropped here, and repeated after the next sync.
    const message = this.latest && this.errands.next(this.latest.revision, this.latest.room.round);
    if (message && this.isSynced) this.line.send(message);
    this.isBusy.value = this.hurries.length > 0 || this.errands.hasCommand;
  }
}
