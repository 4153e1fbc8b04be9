/** What the page itself puts into words. */

import type { Guide, Route, View } from "../generated/ludo";
import { message, say } from "../shell/text";
import { isFinished, isHome } from "./geometry";
import { playerOf, type Scene } from "./scene";
import type { Sprite } from "./sprites";
import type { Capture, Colour } from "./types";

export function nameOf(colour: Colour): string {
  return say(message(`ludo-colour-${colour}`));
}

/** It is empty for an empty seat. */
export function labelOf(view: View, colour: Colour): string {
  return say(playerOf(view, colour)?.label ?? "");
}

/** Who captured which tokens of the people at this device. */
export function describeCaptures({ view, ownColours }: Scene, captures: readonly Capture[]) {
  const titleOf = (colour: Colour) => playerOf(view, colour)?.title ?? "";
  const sentences = ownColours.flatMap((colour) => {
    const lost = captures.filter((each) => each.colour === colour);
    if (lost.length === 0) return [];
    const isOnlyPerson = ownColours.length === 1;
    return message("ludo-tokens-lost", {
      captors: [...new Set(lost.map(({ by }) => by))].map(titleOf),
      owner: isOnlyPerson ? message("ludo-you") : message("ludo-player", { name: titleOf(colour) }),
      tokens: lost.map(({ token }) => String(token)).sort(),
    });
  });
  return say(sentences);
}

/** The whole board, for a screen reader. */
export function describeBoard({ guide, view }: Scene, sprites: readonly Sprite[]): string {
  const taken = guide.seats.filter(({ colour }) => playerOf(view, colour));
  const seats = taken.map((seat) => {
    const own = sprites.filter((sprite) => sprite.seat === seat).sort((a, b) => a.token - b.token);
    const places = own.map(({ progress }) => placeOf(guide, seat, progress));
    return `${nameOf(seat.colour)}: ${places.join(", ")}.`;
  });
  const { safe, blockades } = view.marks;
  const marks = [
    ...(safe.length ? [`Safe: ${safe.map((cell) => loopCell(guide, cell)).join(", ")}.`] : []),
    ...blockades.map(({ colour, cell }) => `${nameOf(colour)} blocks ${loopCell(guide, cell)}.`),
  ];
  return ["The board.", ...marks, ...seats].join(" ");
}

export function describeToken(guide: Guide, { seat, token, progress, choice }: Sprite): string {
  const standing = `Token ${token}, ${placeOf(guide, seat, progress)}`;
  if (!choice) return standing;
  const capturing = choice.captures ? `, capturing ${choice.captures}` : "";
  const rivals = choice.threats.map(nameOf);
  const danger = rivals.length > 0 ? `, ${say(message("ludo-in-reach-of", { rivals }))}` : "";
  return `${standing}: move to ${placeOf(guide, seat, choice.target)}${capturing}${danger}`;
}

function placeOf(guide: Guide, seat: Route, progress: number): string {
  if (isHome(progress)) return "home";
  if (isFinished(seat, progress)) return "the finish";
  if (progress >= guide.loop_length) return `lane ${progress - guide.loop_length + 1}`;
  return loopCell(guide, seat.path[progress]);
}

/** Every seat's loop cells are counted from Red's start, so that they can be compared. */
function loopCell(guide: Guide, cell: readonly number[] | undefined): string {
  return `cell ${(guide.seats[0]?.path ?? []).map(String).indexOf(String(cell)) + 1}`;
}
