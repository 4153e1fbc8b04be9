import { computed, signal } from "@preact/signals";
import type {
  BackendMessage,
  Join,
  Patience,
  Person,
  Refusal,
  Sync,
  Update,
} from "../generated/protocol";
import type { GameName } from "../net/backend";
import { Connection } from "../net/connection";
import type { GameTypes, Presenter } from "../net/steps";
import { type Mode, refusalOf, Store } from "../net/store";
import { message, type Text } from "../shell/text";
import { localSettings } from "../storage/localSettings";
import { tryStorage } from "../storage/webStorage";
import { formatDate } from "../text/intl";
import { findRoom, type Listing } from "./directory";
import { Emotes } from "./emotes";
import { isWholeSecret, newSecret, PendingHandover } from "./secrets";
import {
  forgetVisit,
  hideVisit,
  isOwedSeat,
  noteVisit,
  setOwedSeat,
  TOKEN,
  visitTo,
} from "./visits";

/** Why this page isn't in the room, while it isn't. */
export interface Entry {
  readonly state: "joining" | "naming" | "closed" | "moved" | "removed";
  readonly problem?: Text;
}

/** Before a game's name, the key of the settings that this browser last chose as a host. */
export const SETUP = "setup.";

/** An online room, as one of its members sees it. */
export class Room<G extends GameTypes = GameTypes> implements Mode {
  readonly store: Store<G>;
  readonly backend: Connection;

  readonly entry = signal<Entry | null>({ state: "joining" });
  readonly listing = signal<Listing | null>(null);
  readonly view = computed(() => this.store.step.value?.room ?? null);
  /** The latest step, which may not have been drawn yet. */
  readonly arrived = signal<Sync | Update | null>(null);
  readonly member = signal<number | null>(null);
  readonly isHost = computed(() => this.view.value?.host === this.member.value);
  /** Whether the page shows the way in or the lobby, and not a game. */
  readonly isBeforeGame = computed(
    () => this.entry.value !== null || this.view.value?.phase === "lobby",
  );
  /** The colour of this member's seat. */
  readonly seat = computed(() => this.store.step.value?.seat ?? null);
  readonly emotes = new Emotes();
  patience: Patience = { gone: 0, claim: 0, handover: 0, lobby: 0, game: 0, results: 0 };

  private readonly tokenKey: string;
  private readonly handover: PendingHandover;
  /** Why the link that was to bring a place here didn't, until the player has been told. */
  private linkProblem: Text | undefined;
  /** Only until the room has let this page in. Or one that lost its place would take a new one. */
  private name: string | null = null;
  private isSeating = false;

  constructor(
    readonly game: GameName,
    readonly code: string,
    presenter: Presenter<G>,
  ) {
    this.tokenKey = TOKEN + code;
    this.handover = new PendingHandover(code);
    this.store = new Store(presenter, this);
    this.backend = new Connection(`/api/rooms/${code}/socket`, this.store);
    void this.lookUp();
    addEventListener("pagehide", () => this.entry.peek() || noteVisit(code, this.member.peek()));
    addEventListener("hashchange", () => this.handover.takeFromAddress() && this.joinByLink());
    this.handover.takeFromAddress();
    if (this.handover.secret !== null) this.joinByLink();
    else if (localSettings.get(this.tokenKey)) this.backend.open();
    else this.askForName();
  }

  /** The server has the game, so a reload needs only the token. */
  get stamp(): number | null {
    return localSettings.isStored(this.tokenKey) ? 0 : null;
  }

  /** The earliest that a room with a game or with results could expire. */
  get keptUntil(): string {
    const { phase, kept_until } = this.view.value ?? {};
    const usual = Date.now() + this.patience[phase === "lobby" ? "lobby" : "game"];
    const until = Math.max(usual, kept_until ? this.timeOfDay(kept_until) : 0);
    return formatDate(until, { dateStyle: "long" });
  }

  /** In milliseconds since 1970. A room's own time stands still in an outage. */
  timeOfDay(roomTime: number): number {
    return Date.now() + this.store.localTime(roomTime) - performance.now();
  }

  askForName(): void {
    this.entry.value = { state: "naming" };
  }

  enter(name: string): void {
    this.ensureToken();
    localSettings.set("name", name);
    this.name = name;
    this.askForName();
    this.backend.open();
  }

  person(id: number | null): Person | undefined {
    return this.view.value?.people.find((person) => person.id === id);
  }

  playerAt(colour: string): Person | undefined {
    const seat = this.view.value?.seats.find((each) => each.colour === colour);
    return this.person(seat?.member ?? null);
  }

  async lookUp(): Promise<void> {
    const found = await findRoom(this.code);
    if ("code" in found) this.listing.value = found;
  }

  async greeting(): Promise<Join> {
    const token = localSettings.get(this.tokenKey) ?? "";
    return {
      type: "join",
      build: BUILD_ID,
      token,
      name: this.name,
      handover: this.handover.secret,
    };
  }

  accept(received: BackendMessage): boolean {
    if (received.type === "refusal") return this.acceptRefusal(received);
    if (received.type === "sync") this.acceptSync(received);
    if (received.type === "update") this.emotes.showNew(received.room?.people ?? []);
    // The store sends no question until it has taken a sync.
    if (received.type === "sync" || received.type === "update") {
      this.store.inTurn(() => {
        this.arrived.value = received;
      });
    }
    return true;
  }

  beforeDrawing(): void {
    if (this.store.state !== "synced" || this.isSeating) return;
    if (isOwedSeat(this.code)) void this.seatMaker();
    else this.entry.value = null;
  }

  /** The lobby stays hidden meanwhile, so that it never asks the maker to take a seat. */
  private async seatMaker(): Promise<void> {
    const view = this.view.peek();
    const free = view?.seats.find(({ member, bot }) => member === null && bot === null);
    if (free && view?.phase === "lobby" && this.seat.peek() === null) {
      this.isSeating = true;
      await this.store.send({ type: "sit", colour: free.colour });
      await this.adoptSetup();
      await this.store.drawn();
      this.isSeating = false;
    }
    setOwedSeat(this.code, false);
    if (this.store.state === "synced") this.entry.value = null;
  }

  private async adoptSetup(): Promise<void> {
    const setup = tryStorage(() => JSON.parse(localSettings.get(SETUP + this.game) ?? ""));
    if (!setup || !this.isHost.peek()) return;
    const refusal = await this.store.send({ type: "adopt-setup", setup });
    if (refusal) this.store.notice.value = { text: message("page-setup-not-kept") };
  }

  private ensureToken(): void {
    if (localSettings.get(this.tokenKey)) return;
    localSettings.set(this.tokenKey, newSecret());
    if (this.stamp === null) this.store.notice.value = { text: message("page-not-keeping-seat") };
  }

  private joinByLink(): void {
    this.store.notice.value = null;
    this.ensureToken();
    this.name = null;
    if (isWholeSecret(this.handover.secret ?? "")) this.joinAfresh();
    else this.joinWithoutLink(message("page-link-cut-short"));
  }

  private joinWithoutLink(problem: Text): void {
    this.handover.clear();
    this.linkProblem = problem;
    this.joinAfresh();
  }

  private joinAfresh(): void {
    this.stopAt({ state: "joining" });
    this.backend.open();
  }

  private acceptSync({ member, seat, patience, room }: Sync): void {
    // A server that has restarted may no longer be open to the network.
    if (this.listing.value === null || this.member.value !== null) void this.lookUp();
    // A room lets a member in whatever their link, since their join may have been sent twice.
    const isAsBefore = seat === null && member === visitTo(this.code).member;
    if (this.handover.secret !== null && isAsBefore) {
      this.linkProblem = message("page-link-maybe-spent");
    }
    if (this.linkProblem) this.store.notice.value = { text: this.linkProblem };
    this.handover.clear();
    this.linkProblem = undefined;
    this.name = null;
    this.member.value = member;
    noteVisit(this.code, member);
    this.patience = patience ?? this.patience;
    this.emotes.skip(room?.people ?? []);
  }

  private acceptRefusal({ code, message: problem }: Refusal): boolean {
    const isAboutJoin =
      this.store.state === "greeting" && !["busy", "failed", "outdated"].includes(code);
    if (code === "unavailable") this.backend.reconnect();
    else if (code === "missing") this.leave({ state: "closed", problem });
    else if (code === "moved" || code === "removed") this.leave({ state: code, problem });
    else if (code === "stranger") this.leave({ state: "naming", problem: this.whyStranger() });
    else if (isAboutJoin && this.handover.secret !== null) this.joinWithoutLink(problem);
    else if (isAboutJoin) this.leave({ state: "naming", problem });
    else return true;
    return false;
  }

  private whyStranger(): Text | undefined {
    const wasMember = visitTo(this.code).member !== null || this.entry.peek() === null;
    return this.linkProblem ?? (wasMember ? message("page-place-lost") : undefined);
  }

  private leave(entry: Entry): void {
    this.handover.clear();
    this.linkProblem = undefined;
    forgetVisit(this.code);
    hideVisit(this.code);
    this.stopAt(entry);
  }

  /** Whoever this page joins as next must not carry out what the last member asked for. */
  private stopAt(entry: Entry): void {
    this.store.disconnect();
    this.store.requests.refuseCommands(refusalOf("stale", message("request-stale")));
    this.entry.value = entry;
  }
}
