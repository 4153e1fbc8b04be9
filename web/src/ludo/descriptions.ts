/** What the page itself puts into words. */

import type { Guide, Route, View } from "../generated/ludo";
import type { Message } from "../generated/protocol";
import { message, say, t } from "../shell/text";
import { isFinished, isHome } from "./geometry";
import { playerOf, type Scene } from "./scene";
import type { Sprite } from "./sprites";
import type { Capture, Colour } from "./types";

export function nameOf(colour: Colour): Message {
  return message(`ludo-colour-${colour}`);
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
    return message("ludo-board-tokens", { colour: nameOf(seat.colour), places });
  });
  const { safe, blockades } = view.marks;
  const cells = safe.map((cell) => loopCell(guide, cell));
  const marks = [
    ...(safe.length ? [message("ludo-board-safe", { cells })] : []),
    ...blockades.map(({ colour, cell }) =>
      message("ludo-board-blockade", { colour: nameOf(colour), cell: loopCell(guide, cell) }),
    ),
  ];
  return say([message("ludo-board"), ...marks, ...seats]);
}

export function describeToken(guide: Guide, { seat, token, progress, choice }: Sprite): string {
  const place = placeOf(guide, seat, progress);
  if (!choice) return t("ludo-token-standing", { token, place });
  const { captures, threats } = choice;
  const target = placeOf(guide, seat, choice.target);
  const move = t("ludo-token-choice", { token, place, target, captures });
  if (threats.length === 0) return move;
  return `${move}, ${t("ludo-in-reach-of", { rivals: threats.map(nameOf) })}`;
}

function placeOf(guide: Guide, seat: Route, progress: number): Message {
  if (isHome(progress)) return message("ludo-place-home");
  if (isFinished(seat, progress)) return message("ludo-place-finish");
  if (progress >= guide.loop_length) {
    return message("ludo-place-lane", { number: progress - guide.loop_length + 1 });
  }
  return loopCell(guide, seat.path[progress]);
}

/** Every seat's loop cells are counted from Red's start, so that they can be compared. */
function loopCell(guide: Guide, cell: readonly number[] | undefined): Message {
  const number = (guide.seats[0]?.path ?? []).map(String).indexOf(String(cell)) + 1;
  return message("ludo-place-cell", { number });
}
