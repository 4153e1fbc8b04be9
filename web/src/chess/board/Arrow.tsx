import { centreOf } from "../geometry";
import type { Stroke } from "../waiting";
import { circle, Haloed, inUnits } from "./units";

/** One that goes nowhere is a ring. */
export function Arrow({ size = 1, ...props }: Stroke & { readonly class: string }) {
  const from = inUnits(centreOf(props.from, size));
  const to = inUnits(centreOf(props.to, size));
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const arrow = `M30 0H${length - 4}m-22-18l22 18l-22 18`;
  const transform = `translate(${from.x} ${from.y}) rotate(${angle})`;
  return (
    <g class={`marker ${props.class}`} transform={transform} data-square={props.to}>
      <Haloed d={length > 0 ? arrow : circle(50 * size - 6)} />
    </g>
  );
}
