import { computed, signal } from "@preact/signals";
import type { Preferences } from "../generated/ludo";
import type { TableClient } from "../net/store";
import { shortcutOf } from "../shell/keys";
import { remark } from "../shell/remark";
import { requestsTo } from "../shell/requests";
import { OnlineLudo } from "./rooms/table";
import type { Stage } from "./stage";
import type { Colour, Ludo } from "./types";

export type Page = "game" | "play" | "dice" | "records" | "online";

export function focusRollButton(): void {
  document.querySelector<HTMLElement>(".hud .gold")?.focus({ preventScroll: true });
}

/** What the player can do. Pointer, keys, gamepad and buttons all come through here. */
export class Controls {
  /** Null while the player must wait. */
  readonly view = computed(() => (this.table.isBusy.value ? null : this.stage.scene.value?.view));
  readonly canRoll = computed(() => this.view.value?.phase === "roll");
  /** Which of the Options is open. */
  readonly page = signal<Page | null>(null);
  readonly requests;
  /** The table, if it is a room's. */
  readonly online: OnlineLudo | null;

  private preferences: Preferences | undefined;

  constructor(
    readonly table: TableClient<Ludo> | OnlineLudo,
    private readonly stage: Stage,
  ) {
    this.online = table instanceof OnlineLudo ? table : null;
    this.requests = requestsTo<Ludo>(table, ["new-game", "set-up", "set-preferences", "load-file"]);
  }

  /** The seats of the people at this device. */
  get ownColours(): Colour[] {
    const players = this.stage.scene.value?.view.occupants.map(({ player }) => player) ?? [];
    const seat = this.online?.client.seat.value;
    const own = players.filter(({ colour, bot }) => (this.online ? colour === seat : !bot));
    return own.map(({ colour }) => colour);
  }

  canMove(token: number): boolean {
    return this.view.value?.choices.some((choice) => choice.token === token) ?? false;
  }

  /** The tokens come next after the Roll button, so one Tab reaches them. */
  roll(): void {
    if (!this.canRoll.value) return;
    focusRollButton();
    void this.table.send({ type: "roll" });
  }

  /** Moves that token, or says why it can't move. */
  move(token: number): void {
    const refusal = this.view.value?.phase !== "bot" && this.view.value?.refusals[token - 1];
    if (refusal) this.stage.refuse(refusal);
    if (!this.canMove(token)) return;
    focusRollButton();
    void this.table.send({ type: "move", token });
  }

  /** Leaves the result, unless the press was already on its way when that appeared. */
  leaveResult(leave: () => unknown): void {
    if (this.stage.isResultNew.value) this.stage.holdResult();
    else leave();
  }

  newGame(): void {
    void this.requests.tell({ type: "new-game" });
    // Or the next Space, meant as a roll, would start yet another game.
    focusRollButton();
  }

  /** Closes the Options once a command has put another game on the board. */
  async begin(command: Ludo["command"]): Promise<void> {
    if (await this.requests.tell(command)) this.open(null);
  }

  /** Opens the Options at their first page. */
  openOptions(): void {
    this.open(this.online ? "play" : "game");
  }

  open(page: Page | null): void {
    remark.value = null;
    this.page.value = page;
    this.stage.isHeld.value = page !== null;
  }

  /** It builds on any change that is still on its way, so two quick ones don't undo each other. */
  async prefer(change: Partial<Preferences>): Promise<void> {
    const current = this.preferences ?? this.stage.scene.value?.view.preferences;
    if (!current) return;
    const preferences = { ...current, ...change };
    this.preferences = preferences;
    await this.requests.tell({ type: "set-preferences", preferences });
    if (this.preferences === preferences) this.preferences = undefined;
  }

  toggle(name: "sound" | "hints"): void {
    void this.prefer({ [name]: !this.stage.scene.value?.view.preferences[name] });
  }

  /** Space rolls, even from a token, and a token's number moves it. */
  press(event: KeyboardEvent): void {
    const key = shortcutOf(event);
    if (key === null || this.page.value) return;
    if (!this.stage.scene.value || this.online?.client.door.value) return;
    if (key === " ") {
      const isButtonsOwn = document.activeElement?.matches(
        "button:not(.token, [aria-disabled=true])",
      );
      if (isButtonsOwn && !event.repeat) return;
      event.preventDefault();
    }
    if (event.repeat) return;
    if (key === " ") this.roll();
    else if (key === "Escape") this.stage.skip();
    else if (key === "m") this.toggle("sound");
    else if (key === "h") this.toggle("hints");
    else if (/^\d$/.test(key)) this.move(Number(key));
  }
}
