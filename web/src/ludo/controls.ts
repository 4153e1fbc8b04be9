import { computed, effect, signal } from "@preact/signals";
import { shortcutOf } from "../shell/keys";
import { pause } from "../shell/motion";
import { remark } from "../shell/remark";
import { PACES } from "./pace";
import type { Stage } from "./stage";
import type { Ludo, Table } from "./types";

export type Page = "game" | "play" | "dice" | "records" | "online";

export function focusRollButton(): void {
  document.querySelector<HTMLElement>(".hud .gold")?.focus({ preventScroll: true });
}

/** What the player can do. Pointer, keys, gamepad and buttons all come through here. */
export class Controls {
  /** The scene, once it is at rest and no command is on its way. */
  readonly settled = computed(() =>
    this.table.store.isBusy.value ? null : this.stage.scene.value,
  );
  readonly canRoll = computed(() => this.settled.value?.phase === "roll");
  /** Which of the Options is open. */
  readonly page = signal<Page | null>(null);

  constructor(
    readonly table: Table,
    private readonly stage: Stage,
  ) {}

  canMove(token: number): boolean {
    return this.settled.value?.choices.some((choice) => choice.token === token) ?? false;
  }

  /** The tokens come next after the Roll button, so one Tab reaches them. */
  roll(): void {
    if (!this.canRoll.value) return;
    focusRollButton();
    void this.table.store.send({ type: "roll" });
  }

  /** Moves that token, or says why it can't move. */
  move(token: number): void {
    const refusal = this.settled.value?.refusals[token - 1];
    if (refusal) this.stage.refuse(refusal);
    if (!this.canMove(token)) return;
    focusRollButton();
    void this.table.store.send({ type: "move", token });
  }

  /**
   * Pauses before a bot's step or an automatic one, so that a person can follow it, and then takes
   * the automatic one. Neither is taken behind the Options.
   */
  async playOn(hurry: AbortSignal): Promise<void> {
    const { store } = this.table;
    const scene = this.stage.scene.value;
    if (!scene || (scene.phase !== "wait" && !scene.automatic)) return;
    const pace = PACES[scene.preferences.speed];
    await pause(scene.automatic ? pace.personWaits : pace.botThinks, hurry);
    await until(() => this.page.value === null && !store.isBusy.value, hurry);
    if (scene.automatic && !hurry.aborted && store.isLeader) {
      void store.send(scene.automatic, { isAutomatic: true });
    }
  }

  /** Leaves the result, unless the press was already on its way when that appeared. */
  leaveResult(leave: () => unknown): void {
    if (this.stage.isResultNew.value) this.stage.holdResult();
    else leave();
  }

  newGame(): void {
    void this.table.store.tell({ type: "new-game" });
    // Or the next Space, meant as a roll, would start yet another game.
    focusRollButton();
  }

  /** Closes the Options once a command has put another game on the board. */
  async begin(command: Ludo["command"]): Promise<void> {
    if (await this.table.store.tell(command)) this.open(null);
  }

  /** Opens the Options at their first page. */
  openOptions(): void {
    this.open(this.table.room ? "play" : "game");
  }

  open(page: Page | null): void {
    remark.value = null;
    this.page.value = page;
  }

  toggle(name: "sound" | "hints"): void {
    const { settings } = this.table;
    void settings.prefer({ [name]: !settings.current.value.preferences[name] });
  }

  /** Space rolls, even from a token, and a token's number moves it. */
  press(event: KeyboardEvent): void {
    const key = shortcutOf(event);
    if (key === null || this.page.value) return;
    if (!this.stage.scene.value || this.table.room?.entry.value) return;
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

/** Resolves once the signals that `isDue` reads make it true, or once `stop` aborts. */
async function until(isDue: () => boolean, stop: AbortSignal): Promise<void> {
  let stopWatching = () => {};
  await new Promise<void>((resolve) => {
    stop.addEventListener("abort", () => resolve());
    stopWatching = effect(() => {
      if (isDue() || stop.aborted) resolve();
    });
  });
  stopWatching();
}
