import type { Message, Person, RoomView, Score } from "../generated/protocol";
import { message } from "../shell/text";
import { formatNumber } from "../text/intl";

export function isSeated(view: RoomView, person: Person): boolean {
  return view.seats.some(({ member }) => member === person.id);
}

/** In either game. */
export function seatName(colour: string): Message {
  return message("seat-colour", { colour });
}

export function scoreOf(view: RoomView, member: number | null): Score | undefined {
  return view.standings.find((score) => score.member === member);
}

/** A draw is half a point. */
export function pointsOf({ wins, draws }: Pick<Score, "wins" | "draws">): string {
  const whole = wins + Math.floor(draws / 2);
  return draws % 2 === 0 ? formatNumber(whole) : `${whole ? formatNumber(whole) : ""}½`;
}
