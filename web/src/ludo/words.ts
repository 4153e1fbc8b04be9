import type { Guide, Seat } from "../generated/ludo";
import { isFinished, isHome } from "./geometry";
import { nameOf } from "./palette";
import type { Sprite } from "./sprites";

/** The whole board, for a screen reader. */
export function describeBoard(guide: Guide, sprites: readonly Sprite[]): string {
  const seats = guide.seats.map((seat) => {
    const own = sprites.filter((sprite) => sprite.seat === seat).sort((a, b) => a.token - b.token);
    const places = own.map(({ progress }) => placeOf(guide, seat, progress));
    return `${nameOf(seat.colour)}: ${places.join(", ")}.`;
  });
  return `The board. ${seats.join(" ")}`;
}

export function describeToken(guide: Guide, { seat, token, progress, choice }: Sprite): string {
  const standing = `Token ${token}, ${placeOf(guide, seat, progress)}`;
  if (!choice) return standing;
  const capturing = choice.captures ? `, capturing ${choice.captures}` : "";
  return `${standing}: move to ${placeOf(guide, seat, choice.target)}${capturing}`;
}

/** Every seat's loop cells are counted from the player's start, so that they can be compared. */
function placeOf(guide: Guide, seat: Seat, progress: number): string {
  if (isHome(progress)) return "home";
  if (isFinished(seat, progress)) return "the finish";
  if (progress >= guide.loop_length) return `lane ${progress - guide.loop_length + 1}`;
  const path = guide.seats.find(({ colour }) => colour === guide.player)?.path ?? [];
  return `cell ${path.map(String).indexOf(String(seat.path[progress])) + 1}`;
}
