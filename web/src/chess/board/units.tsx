import type { ComponentChildren } from "preact";
import { centreOf, type Point, turned } from "../geometry";
import type { Token } from "../stage";

/** The width of a square in the overlay's own units. */
export const UNIT = 100;

export function inUnits(point: Point): Point {
  const { x, y } = turned(point);
  return { x: x * UNIT, y: y * UNIT };
}

interface AtProps {
  readonly square: string;
  readonly size?: number;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** Draws its children around the middle of a square, or of a large piece's block. */
export function At({ square, size, class: name, children }: AtProps) {
  const { x, y } = inUnits(centreOf(square, size));
  return (
    <g class={name} transform={`translate(${x} ${y})`} data-square={square}>
      {children}
    </g>
  );
}

/** Draws its children around a token, and glides with it. */
export function OnToken(props: { readonly token: Token; readonly children: ComponentChildren }) {
  const { x, y } = inUnits(props.token.at);
  const style = { transform: `translate(${x}px, ${y}px)` };
  return (
    <g class={props.token.isHeld ? "" : "gliding"} style={style} data-on={props.token.piece.square}>
      {props.children}
    </g>
  );
}

/** A path on a grid of 24, centred, at the given width. */
export function Icon(props: Readonly<{ path: string; width: number; x?: number }>) {
  const transform = `translate(${props.x ?? 0} 0) scale(${props.width / 24}) translate(-12 -12)`;
  return <path class="stamp" d={props.path} transform={transform} />;
}

/** A bright line needs a dark one under it to show on the light tiles. */
export function Haloed({ d }: { readonly d: string }) {
  return (
    <>
      <path class="halo" d={d} />
      <path class="stroke" d={d} />
    </>
  );
}

export function circle(radius: number): string {
  const arc = `a${radius} ${radius} 0 1 1`;
  return `M0 ${-radius}${arc} 0 ${2 * radius}${arc} 0 ${-2 * radius}z`;
}
