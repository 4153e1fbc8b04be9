import type { Guide, Route } from "../generated/ludo";
import type { Brush } from "./brush";
import { labelOf } from "./descriptions";
import {
  cellAt,
  FINISH_RADIUS,
  HOME_SIZE,
  homeCentre,
  homeSpot,
  inQuarter,
  isFinished,
  nestOf,
  type Point,
  spanOf,
} from "./geometry";
import { paintStandingRules } from "./paintRules";
import { BEIGE, CREAM, formOf, GOLD, GRID_LINE, NAVY, SHADES, WHITE } from "./palette";
import type { Scene } from "./scene";

const SPACE_RADIUS = 0.43;
const LONGEST_LABEL = 16;
const OUTLINE = 0.05;
const MEDALS = [GOLD, "#c9d1e0", "#e3a876"];

/** Everything that never moves. */
export function paintBoard(brush: Brush, scene: Scene): void {
  const { guide } = scene;
  const centre = { x: guide.grid / 2, y: guide.grid / 2 };
  brush.square(centre, spanOf(guide), 0, { fill: CREAM });
  brush.grid(guide.grid, GRID_LINE);
  paintLoop(brush, guide);
  for (const seat of finishersOf(scene)) {
    const { pale, soft } = SHADES[seat.colour];
    const ink = { fill: pale, stroke: soft, width: OUTLINE };
    brush.square(inQuarter(guide, seat, -0.88, -0.88), 1.7, 0.46, ink);
  }
  for (const seat of guide.seats) {
    paintHome(brush, scene, seat);
    paintWay(brush, guide, seat);
  }
  paintFinish(brush, guide, centre);
  paintStandingRules(brush, scene);
  paintMedals(brush, scene);
}

/** The seats with a finished token. Each gets a patch behind its wedge, which can't hold four. */
export function finishersOf({ guide, view }: Scene): Route[] {
  return guide.seats.filter((seat, index) =>
    view.tokens[index]?.some((progress) => isFinished(seat, progress)),
  );
}

function paintLoop(brush: Brush, { seats: [seat], loop_length }: Guide): void {
  for (let progress = 0; seat && progress < loop_length; progress++) {
    const ink = { fill: "#fffdf8", stroke: BEIGE, width: OUTLINE };
    brush.circle(cellAt(seat, progress), SPACE_RADIUS, ink);
  }
}

function paintHome(brush: Brush, scene: Scene, seat: Route): void {
  const { guide, view } = scene;
  const { pale, soft, main, deep } = SHADES[seat.colour];
  const centre = homeCentre(guide, seat);
  const label = labelOf(view, seat.colour);
  const border = { fill: pale, stroke: label ? main : soft, width: 0.18 };
  brush.square(centre, HOME_SIZE - 0.3, 0.55, border);
  if (!label) return;
  for (const [place] of view.tokens[guide.seats.indexOf(seat)]?.entries() ?? []) {
    const ink = { fill: WHITE, stroke: soft, width: OUTLINE };
    brush.piece(formOf(scene, seat.colour), homeSpot(guide, seat, place + 1), 0.68, ink);
  }
  const y = centre.y + (centre.y < guide.grid / 2 ? -1.7 : 1.7);
  brush.text(shortened(label).toUpperCase(), { x: nestOf(guide, seat).x, y }, 0.38, { fill: deep });
}

/** A longer one would be squeezed past reading. */
function shortened(label: string): string {
  const letters = [...label];
  if (letters.length <= LONGEST_LABEL) return label;
  return `${letters
    .slice(0, LONGEST_LABEL - 1)
    .join("")
    .trimEnd()}…`;
}

/** In the empty home of each seat that has finished. */
function paintMedals(brush: Brush, { guide, view }: Scene): void {
  for (const seat of guide.seats) {
    const place = view.places.indexOf(seat.colour);
    const [at, fill] = [nestOf(guide, seat), MEDALS[place]];
    if (!fill) continue;
    brush.circle(at, 1.15, { fill, stroke: WHITE, width: 0.16 });
    brush.circle(at, 0.88, { stroke: WHITE, width: OUTLINE });
    brush.text(String(place + 1), at, 1.15, { fill: NAVY });
  }
}

/** The seat's start, and its lane with the mouth that leads there. */
function paintWay(brush: Brush, guide: Guide, seat: Route): void {
  const { pale, soft, main } = SHADES[seat.colour];
  brush.circle(cellAt(seat, 0), SPACE_RADIUS, { fill: pale, stroke: soft, width: OUTLINE });
  for (let progress = guide.loop_length; progress < seat.path.length - 1; progress++) {
    const ink = { fill: soft, stroke: main, width: OUTLINE };
    brush.circle(cellAt(seat, progress), SPACE_RADIUS, ink);
  }
  for (const progress of [0, guide.loop_length - 1]) {
    paintChevron(brush, cellAt(seat, progress), cellAt(seat, progress + 1), main);
  }
}

function paintChevron(brush: Brush, at: Point, toward: Point, stroke: string): void {
  const [dx, dy] = [toward.x - at.x, toward.y - at.y];
  const point = (ahead: number, aside: number) => ({
    x: at.x + dx * ahead - dy * aside,
    y: at.y + dy * ahead + dx * aside,
  });
  brush.shape([point(-0.06, -0.17), point(0.11, 0), point(-0.06, 0.17)], { stroke, width: 0.09 });
}

function paintFinish(brush: Brush, guide: Guide, centre: Point): void {
  const diamond = (radius: number) => guide.seats.map((seat) => inQuarter(guide, seat, 0, -radius));
  brush.shape(diamond(FINISH_RADIUS), { fill: WHITE, stroke: BEIGE, width: OUTLINE });
  const reach = FINISH_RADIUS - 0.14;
  for (const seat of guide.seats) {
    const wedge = [centre, inQuarter(guide, seat, -reach, 0), inQuarter(guide, seat, 0, -reach)];
    brush.shape(wedge, { fill: SHADES[seat.colour].main, stroke: WHITE, width: 0.07 });
  }
  brush.circle(centre, 0.45, { fill: WHITE });
  brush.star(centre, 0.34, { fill: NAVY });
}
