import type { View } from "../generated/ludo";
import { CORNERS, formOf, SHADES } from "./palette";
import type { Colour } from "./types";

interface Props {
  /** There is none in a room's lobby. */
  readonly view: View | undefined;
  readonly colour: Colour;
}

/** A seat's colour, in its shape. */
export function Swatch({ view, colour }: Props) {
  const corners = CORNERS[view ? formOf(view, colour) : "circle"];
  const { main } = SHADES[colour];
  return (
    <svg class="swatch" viewBox="-1.4 -1.4 2.8 2.8" aria-hidden="true">
      {corners.length > 0 ? (
        <polygon points={corners.join(" ")} fill={main} />
      ) : (
        <circle r={1.05} fill={main} stroke={main} stroke-width={0.7} stroke-opacity={0.28} />
      )}
    </svg>
  );
}
