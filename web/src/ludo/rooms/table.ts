import { effect, signal } from "@preact/signals";
import type { Event, Guide, Preferences, Shared, View } from "../../generated/ludo";
import { RoomClient, type Screen } from "../../rooms/client";
import { rematchOf } from "../../rooms/RoomPage";
import { flagTurn } from "../../rooms/title";
import type { Requestable } from "../../shell/requests";
import { Belongings } from "../../storage/localSettings";
import type { Stage } from "../stage";
import type { Ludo } from "../types";

/** A room as Ludo's page needs it: a table at which this device has one seat, or none. */
export class OnlineLudo implements Requestable<Ludo>, Screen {
  readonly client: RoomClient;
  readonly shared = signal<{ readonly game: Shared; readonly guide: Guide } | null>(null);
  readonly isBusy;
  readonly isOnline;
  readonly notice;
  private readonly belongings = new Belongings<{ preferences: Preferences }>("ludo");

  constructor(
    code: string,
    private readonly stage: Stage,
  ) {
    this.client = new RoomClient(code, this);
    this.isBusy = this.client.isBusy;
    this.isOnline = this.client.isOnline;
    this.notice = this.client.notice;
    effect(() => flagTurn(this.view?.phase === "roll" || this.view?.phase === "choose"));
    this.belongings.held.subscribe(() => this.client.redraw());
  }

  get view(): View | undefined {
    return this.stage.scene.value?.view;
  }

  /** What matters more than the instructions, if anything does: a rematch, or an absence. */
  get tidings(): string {
    const { client } = this;
    const room = client.room.value;
    if (room?.phase !== "playing") return rematchOf(client).news;
    const players = room.seats.flatMap(({ member }) => client.person(member) ?? []);
    const awaited = players.find(({ away_since, is_gone }) => away_since !== null && !is_gone);
    if (awaited) {
      return `${awaited.name} is away. After ${client.patience.gone / 1000} seconds a bot stands in.`;
    }
    const gone = players.find(({ is_gone }) => is_gone);
    return gone ? `A bot is playing for ${gone.name}, who is away.` : "";
  }

  async send(command: Ludo["command"]) {
    if (command.type !== "set-preferences") return this.client.send(command);
    this.belongings.choose({ preferences: command.preferences });
    return null;
  }

  ask(query: Ludo["query"]) {
    return this.client.ask<Ludo["answer"]>(query);
  }

  reset(game: Shared, guide: Guide): void {
    this.shared.value = { game, guide };
    const view = this.viewOf(game);
    if (view) this.stage.reset(view, guide);
    else this.stage.scene.value = null;
  }

  async present(events: readonly Event[], game: Shared, hurry: AbortSignal): Promise<void> {
    const guide = this.shared.value?.guide;
    if (guide) this.shared.value = { game, guide };
    const view = this.viewOf(game);
    if (view) await this.stage.present(events, view, hurry);
  }

  /** Auto-roll and auto-move are the page's to do here, since the room knows no preferences. */
  async rest(moved: AbortSignal): Promise<void> {
    const [view, token] = [this.view, this.shared.value?.game.forced];
    if (!view?.is_automatic) return;
    await this.stage.linger(view, moved);
    if (moved.aborted || this.isBusy.value) return;
    void this.client.send(view.phase === "roll" ? { type: "roll" } : { type: "move", token });
  }

  private viewOf({ view, headline, status, speed, forced }: Shared): View | null {
    if (view === null) return null;
    const chosen = this.belongings.held.value.preferences;
    const preferences = { ...view.preferences, ...chosen, speed, hints: false };
    const seat = this.client.seat.value;
    const instructions = seat === null ? "You are watching." : view.instructions;
    const own = { ...view, preferences, instructions };
    this.stage.announcer.isFollowing = seat === null;
    if (view.phase === "won") return { ...own, status };
    if (view.turn !== seat || view.phase === "bot") {
      return { ...own, phase: "bot", choices: [], is_automatic: false, headline, status };
    }
    const isForced = preferences.auto_move && forced !== null;
    return { ...own, is_automatic: view.phase === "roll" ? preferences.auto_roll : isForced };
  }
}
