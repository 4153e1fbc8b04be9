/** Which preset a game is, and how long one takes. */

import type { Guide, Preset, View } from "../generated/ludo";
import type { Pace } from "./pace";

/** In milliseconds: what a person is taken to need for a press, to roll or to move. */
const PRESS_MS = 700;
/** Of a roll, on average. */
const [HOPS, CAPTURES] = [3.3, 0.15];

export interface Seating {
  readonly seats: number;
  readonly people: number;
}

export function seatingOf(players: readonly { readonly bot: string | null }[]): Seating {
  return { seats: players.length, people: players.filter(({ bot }) => bot === null).length };
}

export function presetOf({ presets }: Guide, rules: View["rules"]): Preset | undefined {
  return presets.find((each) => String(each.rules.toSorted()) === String(rules.toSorted()));
}

/** Rounded as a person would say it. Null for too few seats to make a game. */
export function minutesOf({ rolls }: Preset, { seats, people }: Seating, pace: Pace) {
  const typical = rolls.find(([count]) => count === seats)?.[1];
  if (typical === undefined) return null;
  const waiting = (people * PRESS_MS + (seats - people) * pace.botThinks) / seats;
  const roll = 2 * waiting + pace.roll + HOPS * pace.hop + CAPTURES * pace.flyHome;
  const minutes = (typical * roll) / 60_000;
  return minutes < 10 ? Math.max(1, Math.round(minutes)) : 5 * Math.round(minutes / 5);
}
