import { batch, computed, signal } from "@preact/signals";
import type { Captured, Event, Guide, Moved, View } from "../generated/ludo";
import type { Presenter } from "../hosts/table";
import { easeInOut, mix, pause, tween } from "../shell/motion";
import { cellAt, isHome } from "./geometry";
import { type Disc, isSameToken, RADIUS, type Sprite, spritesOf } from "./sprites";
import type { Ludo, Scene } from "./types";

const ROLL_MS = 380;
const HOP_MS = 125;
const LEAP_MS = 320;
const FLY_HOME_MS = 560;
const BOT_THINKS_MS = 330;
const PLAYER_PASSES_MS = 1300;
const BOT_PASSES_MS = 750;

const TUMBLE = [3, 6, 2, 5, 1, 4];

/** Plays the table's events out in time, as signals for the board and the HUD to draw. */
export class Stage implements Presenter<Ludo> {
  readonly scene = signal<Scene | null>(null);
  readonly resting = computed(() => (this.scene.value ? spritesOf(this.scene.value) : []));
  readonly moving = signal<readonly Sprite[]>([]);
  /** The face that flashes past while the die is in the air. */
  readonly tumbling = signal<number | null>(null);

  reset(view: View, guide: Guide): void {
    batch(() => {
      this.scene.value = { guide, view };
      this.moving.value = [];
    });
  }

  async present(events: readonly Event[], view: View, hurry: AbortSignal): Promise<void> {
    const guide = this.scene.value?.guide;
    if (!guide) return;
    const journeyOf = journeys(this.resting.value, spritesOf({ guide, view }));
    this.amend({ choices: [] });
    for (const event of events) {
      if (event.type === "rolled") {
        await this.roll(event.die, hurry);
      } else if (event.type === "passed") {
        this.amend({ status: view.news });
        await pause(event.colour === guide.player ? PLAYER_PASSES_MS : BOT_PASSES_MS, hurry);
      } else if (event.type === "moved") {
        await this.walk(event, journeyOf(event), hurry);
      }
    }
    const captured = events.filter((event) => event.type === "captured").map(journeyOf);
    await Promise.all(captured.map(({ from, to }) => this.hop(from, to, FLY_HOME_MS, hurry)));
    this.reset(view, guide);
  }

  async linger(view: View, hurry: AbortSignal): Promise<void> {
    if (view.phase === "bot") await pause(BOT_THINKS_MS, hurry);
  }

  private amend(change: Partial<View>): void {
    const scene = this.scene.value;
    if (scene) this.scene.value = { ...scene, view: { ...scene.view, ...change } };
  }

  private async roll(die: number, hurry: AbortSignal): Promise<void> {
    await tween(ROLL_MS, hurry, (share) => {
      this.tumbling.value = TUMBLE[Math.floor(share * TUMBLE.length)] ?? null;
    });
    this.amend({ die });
  }

  private async walk(move: Moved, { from, to }: Journey, hurry: AbortSignal): Promise<void> {
    let at = from;
    for (let progress = move.origin + 1; progress < move.target; progress++) {
      const next = { ...to, ...cellAt(to.seat, progress), radius: RADIUS };
      await this.hop(at, next, HOP_MS, hurry);
      at = next;
    }
    await this.hop(at, to, isHome(move.origin) ? LEAP_MS : HOP_MS, hurry);
  }

  /** A token swells as it rises, and the longer it is in the air the higher it goes. */
  private hop(from: Disc, to: Sprite, milliseconds: number, hurry: AbortSignal): Promise<void> {
    return tween(milliseconds, hurry, (share) => {
      const along = easeInOut(share);
      const height = (Math.sin(Math.PI * share) * milliseconds) / 1000;
      const sprite = {
        ...to,
        x: mix(from.x, to.x, along),
        y: mix(from.y, to.y, along) - 1.4 * height,
        radius: mix(from.radius, to.radius, along) + 0.5 * height,
      };
      this.moving.value = [...this.moving.value.filter((each) => !isSameToken(each, to)), sprite];
    });
  }
}

interface Journey {
  readonly from: Sprite;
  readonly to: Sprite;
}

function journeys(before: readonly Sprite[], after: readonly Sprite[]) {
  return ({ colour, token }: Moved | Captured): Journey => {
    const isIt = (sprite: Sprite) => sprite.seat.colour === colour && sprite.token === token;
    const [from, to] = [before.find(isIt), after.find(isIt)];
    if (!from || !to) throw new RangeError(`There is no ${colour} token ${token}.`);
    return { from, to };
  };
}
