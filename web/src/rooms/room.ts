import { computed, signal } from "@preact/signals";
import type { BackendMessage, Join, Patience, Person, Refusal } from "../generated/protocol";
import { Connection } from "../net/connection";
import type { GameTypes, Presenter } from "../net/steps";
import { type Mode, Store } from "../net/store";
import { message, type Text } from "../shell/text";
import { localSettings } from "../storage/localSettings";
import { findRoom, type Listing } from "./directory";
import { hideVisit, isOwedSeat, noteVisit, setOwedSeat, TOKEN } from "./visits";

/** Why this page isn't in the room, while it isn't. */
export interface Entry {
  readonly state: "joining" | "naming" | "closed";
  readonly problem?: Text;
}

const TOKEN_BYTES = 16;
const DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "long" });

/** An online room, as one of its members sees it. */
export class Room<G extends GameTypes = GameTypes> implements Mode {
  readonly store: Store<G>;
  readonly backend: Connection;

  readonly entry = signal<Entry | null>({ state: "joining" });
  readonly listing = signal<Listing | null>(null);
  readonly view = computed(() => this.store.step.value?.room ?? null);
  readonly member = signal<number | null>(null);
  readonly isHost = computed(() => this.view.value?.host === this.member.value);
  /** Whether the page shows the way in or the lobby, and not a game. */
  readonly isBeforeGame = computed(
    () => this.entry.value !== null || this.view.value?.phase === "lobby",
  );
  /** The colour of this member's seat. */
  readonly seat = computed(() => this.store.step.value?.seat ?? null);
  /** The earliest that a room with a game could expire. Every step and every visit renews it. */
  readonly keptUntil = computed(() =>
    DATE.format((this.store.step.value?.at ?? 0) + this.patience.game),
  );
  patience: Patience = { gone: 0, claim: 0, lobby: 0, game: 0 };

  private readonly tokenKey: string;
  private name: string | null = null;
  private isSeating = false;

  constructor(
    readonly code: string,
    presenter: Presenter<G>,
  ) {
    this.tokenKey = TOKEN + code;
    this.store = new Store(presenter, this);
    this.backend = new Connection(`/api/rooms/${code}/socket`, this.store);
    void this.lookUp();
    addEventListener("pagehide", () => this.entry.peek() || noteVisit(code, this.member.peek()));
    if (localSettings.get(this.tokenKey)) this.backend.open();
    else this.entry.value = { state: "naming" };
  }

  /** The server has the game, so a reload needs only the token. */
  get stamp(): number | null {
    return localSettings.isStored(this.tokenKey) ? 0 : null;
  }

  enter(name: string): void {
    if (!localSettings.get(this.tokenKey)) {
      localSettings.set(this.tokenKey, newToken());
      if (this.stamp === null) this.store.notice.value = { text: message("page-not-keeping-seat") };
    }
    localSettings.set("name", name);
    this.name = name;
    this.entry.value = { state: "naming" };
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
    if (typeof found !== "string") this.listing.value = found;
  }

  async greeting(): Promise<Join> {
    const token = localSettings.get(this.tokenKey) ?? "";
    return { type: "join", build: BUILD_ID, token, name: this.name, handover: null };
  }

  accept(received: BackendMessage): boolean {
    if (received.type === "refusal") return this.acceptRefusal(received);
    if (received.type === "sync") {
      // A server that has restarted may no longer be open to the network.
      if (this.listing.value === null || this.member.value !== null) void this.lookUp();
      this.member.value = received.member;
      noteVisit(this.code, received.member);
      this.patience = received.patience ?? this.patience;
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
      await this.store.drawn();
      this.isSeating = false;
    }
    setOwedSeat(this.code, false);
    if (this.store.state === "synced") this.entry.value = null;
  }

  private acceptRefusal({ code, message: problem }: Refusal): boolean {
    const isAboutName =
      this.store.state === "greeting" && !["busy", "failed", "outdated"].includes(code);
    if (code === "unavailable") this.backend.reconnect();
    else if (code === "missing") this.leave({ state: "closed", problem });
    else if (code === "stranger") this.leave({ state: "naming" });
    else if (isAboutName) this.leave({ state: "naming", problem });
    else return true;
    return false;
  }

  private leave(entry: Entry): void {
    this.store.disconnect();
    hideVisit(this.code);
    this.entry.value = entry;
  }
}

function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
