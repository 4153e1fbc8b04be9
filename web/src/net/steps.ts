/** What a game is handed to draw, and the order in which it draws it. */

import type { RoomView } from "../generated/protocol";

interface Tagged {
  readonly type: string;
}

/** One game's generated types. */
export interface GameTypes {
  command: Tagged;
  query: Tagged;
  answer: Tagged;
  event: unknown;
  view: unknown;
  private: unknown;
  guide: unknown;
  local: unknown;
  options: unknown;
  /** The fields of `local` that a player brings along to a room. */
  settings: { readonly preferences: object };
}

/** All that a page shows, as of one revision. */
export interface Step<G extends GameTypes> {
  readonly revision: number;
  /** The backend's time, in milliseconds. */
  readonly at: number;
  readonly guide: G["guide"];
  readonly view: G["view"];
  /** The colour that this page's commands are for. Null for a watcher. */
  readonly seat: string | null;
  readonly private: G["private"];
  /** Null in a room. */
  readonly local: G["local"] | null;
  /** Null in local play. */
  readonly room: (RoomView & { readonly options: G["options"] }) | null;
  readonly events: readonly G["event"][];
}

/** Whatever draws the game. */
export interface Presenter<G extends GameTypes> {
  /** Shows a game afresh, with nothing to animate. */
  reset(step: Step<G>): void;
  /** Animates the events, then shows the step. Must hurry to its end once `hurry` aborts. */
  present(step: Step<G>, hurry: AbortSignal): Promise<void>;
  /** Runs once all has been shown. In local play, bots and clocks wait for it. */
  linger?(step: Step<G>, hurry: AbortSignal): Promise<void>;
}

type Task = (hurry: AbortSignal) => Promise<void>;

/** Draws steps one after another, and hurries those that fall too far behind. */
export class StepQueue {
  /** Resolves once the steps that have been added so far are drawn. */
  drawn = Promise.resolve();
  /** One for each step that is being drawn, or waits to be. */
  private readonly hurries: AbortController[] = [];
  private lingering = new AbortController();

  constructor(private readonly onDrawn: () => void) {}

  get isEmpty(): boolean {
    return this.hurries.length === 0;
  }

  /** Hurries all but the last `spared` of the earlier steps. `linger` runs if no other follows. */
  add(draw: Task, linger: Task, spared: number): void {
    this.lingering.abort();
    for (const earlier of this.hurries.slice(0, this.hurries.length - spared)) earlier.abort();
    const hurry = new AbortController();
    this.hurries.push(hurry);
    this.drawn = this.drawn.then(async () => {
      await draw(hurry.signal).catch(reportError);
      this.hurries.shift();
      this.onDrawn();
      if (!this.isEmpty) return;
      this.lingering = new AbortController();
      linger(this.lingering.signal).catch(reportError);
    });
  }
}
