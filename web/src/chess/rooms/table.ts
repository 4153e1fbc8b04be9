import { effect, signal, untracked } from "@preact/signals";
import type { Event, Guide, ProfileView, Shared, View } from "../../generated/chess";
import { RoomClient, type Screen } from "../../rooms/client";
import { flagTurn } from "../../rooms/title";
import { remark } from "../../shell/remark";
import type { Requestable } from "../../shell/requests";
import { withdrawUndo } from "../../shell/undo";
import { Belongings } from "../../storage/localSettings";
import { closeModal } from "../modals/modal";
import { presenter, runningSince } from "../presenter";
import { seat } from "../store";
import type { Chess } from "../table";

type Kept = Pick<ProfileView, "preferences" | "design" | "armies">;

/** A room as the chess page needs it: a table at which this device has one side, or none. */
export class OnlineChess implements Requestable<Chess>, Screen {
  readonly client: RoomClient;
  readonly shared = signal<Shared | null>(null);
  /** Whether this player's offer of a draw was declined, with nothing played since. */
  readonly isDeclined = signal(false);
  readonly isBusy;
  readonly isOnline;
  readonly notice;
  private readonly belongings = new Belongings<Kept>("chess");
  private round: number | undefined;

  constructor(code: string) {
    this.client = new RoomClient(code, this);
    this.isBusy = this.client.isBusy;
    this.isOnline = this.client.isOnline;
    this.notice = this.client.notice;
    this.belongings.held.subscribe(() => this.client.redraw());
    this.bringDesign();
  }

  async send(command: Chess["command"]) {
    if (command.type === "set-preferences") {
      this.belongings.choose({ preferences: command.preferences });
      return null;
    }
    const refusal = await this.client.send(command);
    if (command.type === "save-design" && !refusal) {
      this.belongings.choose({ design: command.design });
    }
    return refusal;
  }

  ask(query: Chess["query"]) {
    return this.client.ask<Chess["answer"]>(query);
  }

  reset(game: Shared, guide: Guide): void {
    const round = this.client.room.value?.round;
    if (round !== this.round) {
      closeModal();
      withdrawUndo();
    }
    this.round = round;
    presenter.reset(this.take(game), guide);
    runningSince.value = this.client.localTime(game.counted_to);
  }

  async present(events: readonly Event[], game: Shared, hurry: AbortSignal): Promise<void> {
    await presenter.present(events, this.take(game), hurry);
    runningSince.value = this.client.localTime(game.counted_to);
  }

  /** Returns the game as this member sees it. */
  private take(game: Shared): View {
    const { view } = game;
    const side = this.client.seat.value as View["turn"] | null;
    const { preferences, design = null, armies = [] } = this.belongings.held.value;
    const chosen = { ...view.profile.preferences, ...preferences, flip: false };
    const profile = { ...view.profile, preferences: chosen, design, armies };
    this.isDeclined.value = this.findsDeclined(game);
    this.dropWhatIsOutdated(game);
    // The status line has room for it, so an offer moves no button under a finger.
    const status =
      `${this.drawNews(game)} ${side === view.turn ? view.status : game.status}`.trim();
    const own = { ...view, room: this.client.code, profile, status };
    this.shared.value = game;
    seat.value = side;
    flagTurn(side === view.turn && this.client.room.value?.phase === "playing");
    if (side === view.turn) return own;
    const purse = (side ?? view.turn) === "white" ? 0 : 1;
    return {
      ...own,
      awaits_ai: view.phase !== "over",
      cautions: view.phase === "setup" ? [] : view.cautions,
      points: game.points[purse],
      credits: game.credits[purse],
      wares: [],
      options: { legal: [], barred: [] },
      chaser: null,
    };
  }

  /** An offer to undo belongs to the draft or the play in which it came up. */
  private dropWhatIsOutdated({ view, offer }: Shared): void {
    const before = this.shared.value;
    if (offer !== before?.offer) remark.value = null;
    const isSameTurn = view.phase !== "setup" || view.turn === before?.view.turn;
    if (view.phase === before?.view.phase && isSameTurn) return;
    withdrawUndo();
  }

  private drawNews({ offer }: Shared): string {
    const side = this.client.seat.value;
    const other = this.client.sitter(offer ?? (side === "white" ? "black" : "white"))?.name;
    if (offer === null) return this.isDeclined.value ? `${other} declined the draw.` : "";
    return offer === side ? "You have offered a draw." : `${other} offers a draw.`;
  }

  /** An offer that ends in any other way ends with an action, or with the game. */
  private findsDeclined({ view, offer }: Shared): boolean {
    const before = this.shared.value;
    if (offer !== null || view.phase !== "play" || view.actions !== before?.view.actions) {
      return false;
    }
    return before.offer === null ? this.isDeclined.value : before.offer === this.client.seat.value;
  }

  /** A player's custom piece follows them to their seat, whenever the host allows it. */
  private bringDesign(): void {
    let tried = "";
    effect(() => {
      const [game, side] = [this.shared.value, seat.value];
      const { design } = this.belongings.held.value;
      const isWelcome = game?.allows_designs && this.client.room.value?.phase === "lobby";
      const wish = isWelcome && side && design ? side : "";
      const isSeated = side === "white" ? game?.view.custom : game?.view.rival;
      if (wish && wish !== tried && !isSeated) {
        untracked(() => void this.client.tell({ type: "save-design", design }));
      }
      tried = wish;
    });
  }
}
