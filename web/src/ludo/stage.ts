import { batch, computed, signal } from "@preact/signals";
import type { Captured, Event, Moved, View } from "../generated/ludo";
import { EffectLayer } from "../shell/effects/layer";
import { onFirstPress } from "../shell/lazy";
import { easeInOut, isAnimated, mix, pause, skippable, tween } from "../shell/motion";
import { playSound } from "../shell/sound/speaker";
import type { Text } from "../shell/text";
import { Announcer } from "./announcer";
import { AutoMoveOffer } from "./autoMoveOffer";
import { cellAt, type Disc, isFinished, isHome } from "./geometry";
import { PACES, type Pace } from "./pace";
import { playerOf, type Scene } from "./scene";
import { isSameToken, RADIUS, type Sprite, spritesOf } from "./sprites";
import type { Capture } from "./types";

const drawings = onFirstPress(() => import("./effects"));

/** In milliseconds. Anything quicker would be a flicker to see, or a buzz to hear. */
const NOTICEABLE = 100;
/** The milliseconds without a press, after which one is taken to be meant for the result. */
const RESULT_DELAY = 700;

/** Plays the table's events out in time, as signals for the board and the HUD to draw. */
export class Stage {
  readonly scene = signal<Scene | null>(null);
  readonly resting = computed(() => (this.scene.value ? spritesOf(this.scene.value) : []));
  readonly moving = signal<readonly Sprite[]>([]);
  /** The moves of each seat's latest turn, at a pace that leaves them. */
  readonly trails = signal<readonly Moved[]>([]);
  /** The die while it is in the air, with the face that it will land on. */
  readonly thrown = signal<{ readonly die: number; readonly milliseconds: number } | null>(null);
  /** Why the token that was pressed can't move. It stands in for the status. */
  readonly refusal = signal<Text | null>(null);
  /** The tokens that each seat has lost since it last played. */
  readonly captures = signal<readonly Capture[]>([]);
  /** Whether the result has only just appeared, so that a press can't be meant for it. */
  readonly isResultNew = signal(false);
  readonly isAnimating = signal(false);
  readonly announcer = new Announcer();
  readonly autoMove = new AutoMoveOffer();
  readonly effects = new EffectLayer();

  private readonly animation = skippable();
  private resultTimer: ReturnType<typeof setTimeout> | undefined;

  reset(scene: Scene | null): void {
    const isSameBoard = String(scene?.view.tokens) === String(this.scene.value?.view.tokens);
    this.trails.value = [];
    if (!isSameBoard) {
      this.captures.value = [];
      this.effects.clear();
    }
    this.show(scene, []);
  }

  async present(events: readonly Event[], next: Scene | null, hurry: AbortSignal): Promise<void> {
    const before = this.scene.value;
    if (!before || !next || events.length === 0) return this.reset(next);
    const { view } = next;
    const stop = this.animation.begin(hurry);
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
    await this.sendHome(captured, before, stop);
    this.celebrate(events, next);
    if (next.phase === "won") this.holdResult();
    this.autoMove.note(before, events);
    this.noteCaptures(events);
    if (view.turn !== before.view.turn) {
      this.trails.value = this.trails.value.filter(({ colour }) => colour !== view.turn);
    }
    this.show(next, events);
  }

  /** Ends the animation that is playing. */
  skip(): void {
    this.animation.skip();
  }

  refuse(reason: Text): void {
    this.refusal.value = reason;
    this.announcer.said.value = reason;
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

  private async roll(die: number, stop: AbortSignal): Promise<void> {
    const milliseconds = this.pace.roll;
    playSound(milliseconds > NOTICEABLE ? "roll" : "hop");
    if (isAnimated()) {
      if (milliseconds > NOTICEABLE) this.thrown.value = { die, milliseconds };
      await pause(milliseconds, stop);
    }
    batch(() => {
      this.thrown.value = null;
      this.amend({}, { die });
    });
  }

  private async sendHome(
    captured: readonly Journey[],
    { view, ownColours }: Scene,
    stop: AbortSignal,
  ) {
    if (captured.length === 0) return;
    const concerned = [view.turn, ...captured.map(({ from }) => from.seat.colour)];
    playSound("capture", { isFelt: concerned.some((colour) => ownColours.includes(colour)) });
    for (const { from } of captured) {
      drawings.use(({ capture }) => this.effects.play(capture(from.place, from.seat.colour)));
    }
    await Promise.all(
      captured.map(({ from, to }) => this.hop([from], to, this.pace.flyHome, stop)),
    );
  }

  /** A win is cheered unless it is this page's players who have lost. */
  private celebrate(
    events: readonly Event[],
    { guide, view, ownColours, isWatching }: Scene,
  ): void {
    const last = events.at(-1);
    if (last?.type !== "won" && last?.type !== "placed") return;
    const isCheered = ownColours.includes(last.colour) || isWatching;
    if (last.type === "won") playSound(isCheered ? "win" : "loss");
    if (isCheered || !playerOf(view, last.colour)?.bot) {
      drawings.use(({ win }) => this.effects.play(win(guide.grid, last.colour)));
    }
  }

  private async walk(move: Moved, { from, to }: Journey, stop: AbortSignal): Promise<void> {
    const way: Disc[] = [from];
    for (let progress = move.origin + 1; progress < move.target; progress++) {
      way.push({ ...cellAt(to.seat, progress), radius: RADIUS });
    }
    await this.hop(way, to, walkingTime(this.pace, move), stop);
    playSound("move");
    if (isFinished(to.seat, move.target)) {
      playSound("chime", { isFelt: this.scene.value?.ownColours.includes(move.colour) });
      drawings.use(({ finish }) => this.effects.play(finish(to.place, move.colour)));
    }
    if (this.pace.leavesTrails) this.trails.value = [...this.trails.value, move];
  }

  /** Hops from place to place. The longer a token is in the air, the more it rises and swells. */
  private hop(way: readonly Disc[], end: Sprite, milliseconds: number, stop: AbortSignal) {
    const legTime = milliseconds / way.length;
    let lastLeg = 0;
    return tween(milliseconds, stop, (whole) => {
      const leg = Math.min(way.length - 1, Math.floor(whole * way.length));
      if (leg > lastLeg && whole < 1 && legTime > NOTICEABLE) playSound("hop");
      lastLeg = leg;
      const [from = end, to = end] = way.slice(leg);
      const share = whole * way.length - leg;
      const along = easeInOut(share);
      const height = Math.sin(Math.PI * share) * 0.025 * Math.sqrt(legTime);
      const sprite = {
        ...end,
        x: mix(from.x, to.x, along),
        y: mix(from.y, to.y, along) - height,
        height,
        radius: mix(from.radius, to.radius, along) + 0.3 * height,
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
