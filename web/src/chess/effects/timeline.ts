/**
 * Sets a step's events out in time, cause before effect. An effect is chosen by an event's type and
 * by what it changed, and never by a piece's kind, so a new piece gets them all.
 */

import type * as generated from "../../generated/chess";
import type { Board, Event, PieceState } from "../../generated/chess";
import type { Sound } from "../../shell/sound/recipes";
import { GLIDE_MS } from "../pace";
import type { EffectName } from "./drawings";

/** An effect on a piece or a square. */
export interface Cue {
  readonly name: EffectName;
  readonly on: PieceState | string;
  /** The other piece that it concerns: usually its cause, and for a lock its target. */
  readonly from?: PieceState;
  readonly squares?: readonly string[];
  readonly points?: number;
}

/** A piece on its square, or on another, or stopping just short of a piece that it attacks. */
export interface Placement {
  readonly piece: PieceState;
  readonly on?: string;
  readonly shortOf?: PieceState;
}

/** What happens at one moment. */
export interface Beat {
  /** Until the next beat. Effects may last longer. */
  milliseconds: number;
  sound?: Sound;
  readonly placed: Placement[];
  readonly removed: PieceState[];
  readonly cues: Cue[];
  /** Events of one group that come together share a beat. */
  readonly group?: "victims" | "changes";
}

/** With the time that its last effect takes to fade, the longest chain stays under two seconds. */
const LONGEST_MS = 1300;

const USES: Readonly<Record<string, readonly [EffectName, Sound]>> = {
  stun: ["bolt", "zap"],
  infect: ["spores", "magic"],
  swap: ["swap", "magic"],
  "gravity-well": ["gravity", "magic"],
};

/** `tempo` is the share of its usual time that each beat was left with. */
export function timelineOf(events: readonly Event[], before: Board) {
  const { beats } = new Timeline(events, before);
  const last = beats.at(-1);
  // Its effects fade while the game goes on.
  if (last && last.cues.length > 0) last.milliseconds = 0;
  const whole = beats.reduce((sum, { milliseconds }) => sum + milliseconds, 0);
  const tempo = Math.min(1, LONGEST_MS / whole);
  for (const beat of beats) beat.milliseconds *= tempo;
  return { beats, tempo };
}

class Timeline {
  readonly beats: Beat[] = [];
  /** Each piece as the events so far have left it. */
  private readonly pieces: Map<number, PieceState>;
  /** Those that are dead, but stay on show until they have exploded. */
  private readonly fuses = new Set<number>();
  /** The piece that has struck, and whether it is drawn where it lands or short of there. */
  private attacker: { readonly id: number; readonly hasLanded: boolean } | null = null;
  /** Where an attacker that stopped short really is. It goes there as its victim explodes. */
  private late: Placement[] = [];
  private rest: readonly Event[] = [];

  constructor(events: readonly Event[], before: Board) {
    this.pieces = new Map(before.pieces.map(({ piece }) => [piece.id, piece]));
    for (const [index, event] of events.entries()) {
      this.rest = events.slice(index + 1);
      this.take(event);
      for (const each of event.type === "rearranged" ? event.moves : [event]) {
        if ("piece" in each) this.pieces.set(each.piece.id, each.piece);
      }
    }
  }

  private take(event: Event): void {
    if (event.type === "moved") this.move(event);
    else if (event.type === "rearranged") this.glide(event.moves, GLIDE_MS + 60);
    else if (event.type === "used") this.use(event);
    else if (event.type === "attacked") this.attack(event);
    else if (event.type === "splashed") this.splash(event);
    else if (event.type === "survived") this.survive(event);
    else if (event.type === "destroyed") this.destroy(event);
    else if (event.type === "sold") this.sell(event);
    else if (event.type === "spawned") this.spawn(event);
    else if (event.type === "transformed") this.transform(event);
    else if (event.type === "changed") this.change(event);
  }

  private add(milliseconds: number, parts: Partial<Beat>): void {
    const beat = { milliseconds, placed: [], removed: [], cues: [], ...parts };
    const last = this.beats.at(-1);
    if (!last || !beat.group || last.group !== beat.group) {
      this.beats.push(beat);
      return;
    }
    last.milliseconds = Math.max(last.milliseconds, milliseconds);
    last.sound ??= beat.sound;
    last.placed.push(...beat.placed);
    last.removed.push(...beat.removed);
    last.cues.push(...beat.cues);
  }

  private glide(moves: readonly Placement[], milliseconds: number): void {
    this.add(milliseconds, { placed: moves.map(({ piece, on }) => ({ piece, on })) });
    this.add(0, { sound: "move" });
  }

  private move({ piece }: generated.Moved): void {
    if (this.attacker?.id !== piece.id) this.glide([{ piece }], GLIDE_MS);
    else if (this.attacker.hasLanded) this.attacker = null;
    else this.late = [{ piece }];
  }

  private use({ piece, ability, square, target, is_announced }: generated.Used): void {
    const [name, sound] = USES[ability] ?? ["cast", "magic"];
    if (is_announced) this.add(300, { sound, cues: [{ name, on: target ?? square, from: piece }] });
  }

  private attack({ piece, cause, target }: generated.Attacked): void {
    // A Giant has one event for each victim, and needs only one step for them all.
    if (this.attacker?.id === piece.id) return;
    if (cause === "shot") {
      this.add(170, { sound: "zap", cues: [{ name: "shot", on: target, from: piece }] });
    } else if (cause === "bite") {
      this.add(260, { cues: [{ name: "bite", on: target, from: piece }] });
    } else {
      const next = this.rest.find(({ type }) => type !== "destroyed" && type !== "attacked");
      const landing = next?.type === "moved" && next.piece.id === piece.id ? next.piece : null;
      // It stops short of what will explode, so that both can be seen.
      const victims = [target, ...this.laterVictimsOf(piece)];
      const landed = victims.some((each) => this.willExplode(each)) ? null : landing;
      this.attacker = { id: piece.id, hasLanded: landed !== null };
      this.add(GLIDE_MS, { placed: [landed ? { piece: landed } : { piece, shortOf: target }] });
    }
  }

  private splash({ piece, cause, squares }: generated.Splashed): void {
    const removed = this.fuses.delete(piece.id) ? [piece] : [];
    const placed = this.late.splice(0);
    if (cause === "blast") {
      const cues: Cue[] = [{ name: "blast", on: piece, squares }];
      this.add(150, { sound: "blast", placed, removed, cues });
    } else {
      const cues = squares.map((on) => ({ name: "slash", on, from: piece }) as const);
      this.add(170, { sound: "zap", placed, removed, cues });
    }
  }

  private survive({ piece, lost, cause, by }: generated.Survived): void {
    this.avenge(piece, cause, by);
    // An attack that is stopped bounces back, once it has struck all its victims.
    const bounces = this.attacker?.id === by.id && this.laterVictimsOf(by).length === 0;
    const placed = bounces ? [{ piece }, { piece: by }] : [{ piece }];
    const cues: Cue[] = [{ name: lost === "shield" ? "shield-break" : "life-lost", on: piece }];
    this.add(280, { group: "victims", sound: "glass", placed, cues });
  }

  private destroy({ piece, cause, by }: generated.Destroyed): void {
    this.avenge(piece, cause, by);
    // The blast is heard for all its victims.
    const sound = cause === "blast" ? undefined : "capture";
    if (this.willExplode(piece)) {
      this.fuses.add(piece.id);
      this.add(240, { group: "victims", sound, cues: [{ name: "fuse", on: piece }] });
    } else {
      const cues: Cue[] = [{ name: "shatter", on: piece, from: by }];
      this.add(150, { group: "victims", sound, removed: [piece], cues });
    }
  }

  /** A death that comes from elsewhere first shows where it comes from. */
  private avenge(on: PieceState, cause: string, from: PieceState): void {
    if (cause === "revenge" || cause === "link") {
      this.add(260, { sound: "zap", cues: [{ name: cause, on, from }] });
    }
  }

  private laterVictimsOf({ id }: PieceState): PieceState[] {
    return this.rest.flatMap((event) =>
      event.type === "attacked" && event.piece.id === id ? [event.target] : [],
    );
  }

  /** Whether a victim will splash the squares around it, once it is dead. */
  private willExplode({ id }: PieceState): boolean {
    return this.rest.some((event) => event.type === "splashed" && event.piece.id === id);
  }

  private sell({ piece, square, points }: generated.Sold): void {
    this.add(GLIDE_MS, { placed: [{ piece, on: square }] });
    const cues: Cue[] = [{ name: "sale", on: square, points }];
    this.add(280, { sound: "chime", removed: [piece], cues });
  }

  private spawn({ piece, how }: generated.Spawned): void {
    const [name, sound] = how === "bought" ? PURCHASE : ARRIVAL;
    this.add(300, { sound, placed: [{ piece }], cues: [{ name, on: piece }] });
  }

  private transform({ piece, how }: generated.Transformed): void {
    const [name, sound] = how === "promoted" ? PROMOTION : MORPH;
    this.add(180, { sound, cues: [{ name, on: piece }] });
    this.add(GLIDE_MS, { placed: [{ piece }] });
  }

  private change({ piece, target }: generated.Changed): void {
    const [name, sound] = effectOfChange(this.pieces.get(piece.id) ?? piece, piece) ?? [];
    if (!name) return;
    const cues = [{ name, on: piece, from: target ?? undefined }];
    this.add(240, { group: "changes", sound, placed: [{ piece }], cues });
  }
}

const PURCHASE = ["purchase", "chime"] as const;
const ARRIVAL = ["arrival", "magic"] as const;
const PROMOTION = ["promotion", "chime"] as const;
const MORPH = ["morph", "magic"] as const;

/** A count that merely goes up or down has none. */
function effectOfChange(before: PieceState, after: PieceState): [EffectName, Sound?] | undefined {
  const [was, is] = [before.status, after.status];
  if (after.side !== before.side) return ["infection"];
  if (is.shield && !was.shield) return ["shield", "shimmer"];
  if (is.stun > was.stun) return ["stun"];
  if (is.curse > was.curse) return ["curse"];
  if (is.target !== was.target && is.target) return ["lock", "hop"];
  const hasGrown = JSON.stringify(after.geometry) !== JSON.stringify(before.geometry);
  return hasGrown ? ["growth", "shimmer"] : undefined;
}

/** What a position shows that the one before it didn't. These follow from where pieces stand. */
export function aftermathOf(before: Board, { board, ending }: generated.View): Cue[] {
  const wasFrozen = before.pieces.filter((each) => each.is_frozen).map(({ piece }) => piece.id);
  return board.pieces.flatMap(({ piece, is_frozen, is_in_check }): Cue[] => {
    const frost: Cue[] =
      is_frozen && !wasFrozen.includes(piece.id) ? [{ name: "freeze", on: piece }] : [];
    if (!is_in_check) return frost;
    const from = board.pieces.find((each) => each.gives_check && each.piece.side !== piece.side);
    const isMated = ending?.winner && ending.winner !== piece.side;
    return [...frost, { name: isMated ? "mate" : "check", on: piece, from: from?.piece }];
  });
}
