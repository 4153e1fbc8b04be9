import { CORNERS, formOf, SHADES } from "./palette";
import { stage } from "./table";
import type { Colour } from "./types";

/** A seat's colour, in its shape. */
export function Swatch({ colour }: { readonly colour: Colour }) {
  // There is none in a room's lobby.
  const scene = stage.scene.value;
  const corners = CORNERS[scene ? formOf(scene, colour) : "circle"];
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
