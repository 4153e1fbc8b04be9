import { computed } from "@preact/signals";
import type { TableClient } from "../hosts/table";
import type { Stage } from "./stage";
import type { Ludo } from "./types";

/** What the player can do. Pointer, keys and buttons all come through here. */
export class Controls {
  private readonly view = computed(() =>
    this.table.isBusy.value ? null : this.stage.scene.value?.view,
  );
  readonly canRoll = computed(() => this.view.value?.phase === "roll");

  constructor(
    private readonly table: TableClient<Ludo>,
    private readonly stage: Stage,
  ) {}

  canMove(token: number): boolean {
    return this.view.value?.choices.some((choice) => choice.token === token) ?? false;
  }

  roll(): void {
    if (this.canRoll.value) void this.table.send({ type: "roll" });
  }

  move(token: number): void {
    if (this.canMove(token)) void this.table.send({ type: "move", token });
  }

  newGame(): void {
    void this.table.send({ type: "new-game" }, { insist: true });
  }

  /** Space rolls, and a token's number moves it. */
  press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === " ") {
      const isButtonsOwn = document.activeElement?.matches("button:not([aria-disabled=true])");
      if (isButtonsOwn && !event.repeat) return;
      event.preventDefault();
      if (!event.repeat) this.roll();
    } else if (/^\d$/.test(event.key) && !event.repeat) {
      this.move(Number(event.key));
    }
  }
}
