import type { Guide, Occupant, Seat, View } from "../generated/ludo";
import { isFinished, isHome } from "./geometry";
import { nameOf } from "./palette";
import type { Sprite } from "./sprites";
import type { Capture, Colour, Scene } from "./types";

export function occupantOf(view: View, colour: Colour): Occupant | undefined {
  return view.occupants.find(({ player }) => player.colour === colour);
}

/** Who captured which tokens of the people at this device. */
export function describeCaptures(view: View, own: Colour[], captures: readonly Capture[]): string {
  const list = (items: string[]) => new Intl.ListFormat("en-GB").format(new Set(items));
  const name = (colour: Colour) => occupantOf(view, colour)?.player.name || nameOf(colour);
  const sentences = own.flatMap((colour) => {
    const lost = captures.filter((each) => each.colour === colour);
    if (lost.length === 0) return [];
    const whose = own.length === 1 ? "your" : `${name(colour)}’s`;
    const numbers = list(lost.map(({ token }) => String(token)).sort());
    const tokens = `${lost.length === 1 ? "token" : "tokens"} ${numbers}`;
    return `${list(lost.map(({ by }) => name(by)))} captured ${whose} ${tokens}.`;
  });
  return sentences.join(" ");
}

/** The whole board, for a screen reader. */
export function describeBoard({ guide, view }: Scene, sprites: readonly Sprite[]): string {
  const taken = guide.seats.filter(({ colour }) => occupantOf(view, colour));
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
  return `${standing}: move to ${placeOf(guide, seat, choice.target)}${capturing}`;
}

function placeOf(guide: Guide, seat: Seat, progress: number): string {
  if (isHome(progress)) return "home";
  if (isFinished(seat, progress)) return "the finish";
  if (progress >= guide.loop_length) return `lane ${progress - guide.loop_length + 1}`;
  return loopCell(guide, seat.path[progress]);
}

/** Every seat's loop cells are counted from Red's start, so that they can be compared. */
function loopCell(guide: Guide, cell: readonly number[] | undefined): string {
  return `cell ${(guide.seats[0]?.path ?? []).map(String).indexOf(String(cell)) + 1}`;
}
