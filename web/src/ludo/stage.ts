import { batch, computed, signal } from "@preact/signals";
import type { Captured, Event, Moved, View } from "../generated/ludo";
import { easeInOut, mix, pause, tween } from "../shell/motion";
import { say, type Text } from "../shell/text";
import { playSound, type Sound } from "../shell/tones";
import { Announcer } from "./announcer";
import { cellAt, type Disc, isFinished, isHome } from "./geometry";
import { PACES, type Pace } from "./pace";
import { playerOf, type Scene } from "./scene";
import { isSameToken, RADIUS, type Sprite, spritesOf } from "./sprites";
import type { Capture } from "./types";

const TUMBLE = [3, 6, 2, 5, 1, 4];
/** The milliseconds without a press, after which one is taken to be meant for the result. */
const RESULT_DELAY = 700;

/** Plays the table's events out in time, as signals for the board and the HUD to draw. */
export class Stage {
  readonly scene = signal<Scene | null>(null);
  readonly resting = computed(() => (this.scene.value ? spritesOf(this.scene.value) : []));
  readonly moving = signal<readonly Sprite[]>([]);
  /** The moves of each seat's latest turn, at a pace that leaves them. */
  readonly trails = signal<readonly Moved[]>([]);
  /** The face that flashes past while the die is in the air. */
  readonly tumbling = signal<number | null>(null);
  /** Why the token that was pressed can't move. It stands in for the status. */
  readonly refusal = signal<Text | null>(null);
  /** The tokens that each seat has lost since it last played. */
  readonly captures = signal<readonly Capture[]>([]);
  /** Whether the result has only just appeared, so that a press can't be meant for it. */
  readonly isResultNew = signal(false);
  readonly isAnimating = signal(false);
  readonly announcer = new Announcer();

  private skipping = new AbortController();
  private resultTimer: ReturnType<typeof setTimeout> | undefined;

  reset(scene: Scene | null): void {
    const isSameBoard = String(scene?.view.tokens) === String(this.scene.value?.view.tokens);
    this.trails.value = [];
    if (!isSameBoard) this.captures.value = [];
    this.show(scene, []);
  }

  async present(events: readonly Event[], next: Scene | null, hurry: AbortSignal): Promise<void> {
    const before = this.scene.value;
    if (!before || !next || events.length === 0) return this.reset(next);
    const { view } = next;
    const skipping = new AbortController();
    const stop = skipping.signal;
    this.skipping = skipping;
    // Safari has no AbortSignal.any before 17.4.
    hurry.addEventListener("abort", () => skipping.abort());
    if (hurry.aborted) skipping.abort();
    const journeyOf = journeys(this.resting.value, spritesOf(next));
    this.isAnimating.value = true;
    this.refusal.value = null;
    this.amend({ choices: [] });
    for (const event of events) {
      if (event.type === "rolled") {
        await this.roll(event.die, stop);
      } else if (event.type === "passed" || event.type === "forfeited") {
        const { marks } = before.view;
        const sixes = marks.sixes.map((isRolled) => isRolled || event.type === "forfeited");
        this.amend({ status: view.last_action }, { marks: { ...marks, sixes } });
        await pause(before.phase === "wait" ? this.pace.botPasses : this.pace.personPasses, stop);
      } else if (event.type === "moved") {
        await this.walk(event, journeyOf(event), stop);
      }
    }
    const captured = events.filter((event) => event.type === "captured").map(journeyOf);
    if (captured.length > 0) this.play("capture");
    await Promise.all(
      captured.map(({ from, to }) => this.hop([from], to, this.pace.flyHome, stop)),
    );
    if (next.phase === "won") {
      this.play(playerOf(view, view.turn)?.bot ? "end" : "win");
      this.holdResult();
    }
    this.noteCaptures(events);
    if (view.turn !== before.view.turn) {
      this.trails.value = this.trails.value.filter(({ colour }) => colour !== view.turn);
    }
    this.show(next, events);
  }

  /** Ends the animation that is playing. */
  skip(): void {
    this.skipping.abort();
  }

  refuse(reason: Text): void {
    this.refusal.value = reason;
    this.announcer.said.value = say(reason);
  }

  /** Keeps the result on show until the presses have stopped. */
  holdResult(): void {
    clearTimeout(this.resultTimer);
    this.isResultNew.value = true;
    this.resultTimer = setTimeout(() => {
      this.isResultNew.value = false;
    }, RESULT_DELAY);
  }

  private noteCaptures(events: readonly Event[]): void {
    if (events.every(({ type }) => type === "rolled") || !events[0]) return;
    const by = events[0].colour;
    this.captures.value = [
      ...this.captures.value.filter(({ colour }) => colour !== by),
      ...events.flatMap((event) => (event.type === "captured" ? [{ ...event, by }] : [])),
    ];
  }

  private show(scene: Scene | null, events: readonly Event[]): void {
    batch(() => {
      this.refusal.value = null;
      this.scene.value = scene;
      this.moving.value = [];
      this.isAnimating.value = false;
      if (scene) this.announcer.note(scene, events);
    });
  }

  /** Changes part of what is on show, in the middle of an animation. */
  private amend(change: Partial<Scene>, inView?: Partial<View>): void {
    const scene = this.scene.value;
    if (scene) this.scene.value = { ...scene, ...change, view: { ...scene.view, ...inView } };
  }

  private get pace(): Pace {
    return PACES[this.scene.value?.preferences.speed ?? "normal"];
  }

  private play(name: Sound): void {
    if (this.scene.value?.preferences.sound) playSound(name);
  }

  private async roll(die: number, stop: AbortSignal): Promise<void> {
    this.play("roll");
    await tween(this.pace.roll, stop, (share) => {
      this.tumbling.value = TUMBLE[Math.floor(share * TUMBLE.length)] ?? null;
    });
    this.amend({}, { die });
  }

  private async walk(move: Moved, { from, to }: Journey, stop: AbortSignal): Promise<void> {
    const way: Disc[] = [from];
    for (let progress = move.origin + 1; progress < move.target; progress++) {
      way.push({ ...cellAt(to.seat, progress), radius: RADIUS });
    }
    await this.hop(way, to, walkingTime(this.pace, move), stop);
    this.play(isFinished(to.seat, move.target) ? "chime" : "move");
    if (this.pace.leavesTrails) this.trails.value = [...this.trails.value, move];
  }

  /** Hops from place to place. The longer a token is in the air, the more it rises and swells. */
  private hop(way: readonly Disc[], end: Sprite, milliseconds: number, stop: AbortSignal) {
    return tween(milliseconds, stop, (whole) => {
      const leg = Math.min(way.length - 1, Math.floor(whole * way.length));
      const [from = end, to = end] = way.slice(leg);
      const share = whole * way.length - leg;
      const along = easeInOut(share);
      const height = (Math.sin(Math.PI * share) * milliseconds) / way.length / 1000;
      const sprite = {
        ...end,
        x: mix(from.x, to.x, along),
        y: mix(from.y, to.y, along) - 1.4 * height,
        radius: mix(from.radius, to.radius, along) + 0.5 * height,
      };
      this.moving.value = [...this.moving.value.filter((each) => !isSameToken(each, end)), sprite];
    });
  }
}

function walkingTime(pace: Pace, { origin, target }: Moved): number {
  return isHome(origin) ? pace.leap : pace.hop * (target - origin);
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
