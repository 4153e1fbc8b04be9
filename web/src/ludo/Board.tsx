import { effect, type ReadonlySignal, signal, useComputed, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { oncePerFrame, watchPixels } from "../shell/canvas";
import type { Controls } from "./controls";
import { MARGIN, type Point, spanOf } from "./geometry";
import { type Frame, painterFor } from "./painter";
import { nearestChoice, type Sprite } from "./sprites";
import type { Stage } from "./stage";
import { TokenButton } from "./TokenButton";
import type { Scene } from "./types";
import { describeBoard } from "./words";

interface Props {
  readonly scene: Scene;
  readonly stage: Stage;
  readonly controls: Controls;
}

export function Board({ scene, stage, controls }: Props) {
  const { guide, view } = scene;
  const canvas = useRef<HTMLCanvasElement>(null);
  const pointer = useSignal<Point | null>(null);
  const focused = useSignal<number | null>(null);
  const resting = stage.resting.value;
  const people = view.occupants
    .filter(({ player }) => !player.bot)
    .map(({ player }) => player.colour);
  const atThisDevice = people.includes(view.turn) ? view.turn : people[0];
  const player = controls.online ? controls.online.client.seat.value : atThisDevice;
  const own = resting.filter(({ seat }) => seat.colour === player);

  const hovered = useComputed(
    () => (pointer.value && nearestChoice(stage.resting.value, pointer.value)) ?? undefined,
  );
  const aimed = useComputed(
    () =>
      hovered.value ??
      stage.resting.value.find(({ choice }) => choice && choice.token === focused.value),
  );

  useLayoutEffect(() => {
    if (canvas.current) return keepPainted(canvas.current, stage, aimed);
  }, [stage, aimed]);

  const pointOf = (event: MouseEvent): Point => {
    const { left, top, width } = (event.currentTarget as Element).getBoundingClientRect();
    const cell = width / spanOf(guide);
    return { x: (event.clientX - left) / cell - MARGIN, y: (event.clientY - top) / cell - MARGIN };
  };

  return (
    <>
      <canvas
        ref={canvas}
        class={hovered.value ? "aiming" : undefined}
        role="img"
        aria-label={describeBoard(scene, resting)}
        onPointerMove={(event) => {
          pointer.value = event.pointerType === "touch" ? null : pointOf(event);
        }}
        onPointerLeave={() => {
          pointer.value = null;
        }}
        onClick={(event) => {
          const sprite = nearestChoice(resting, pointOf(event));
          if (sprite) controls.move(sprite.token);
          else stage.skip();
        }}
      />
      {own
        .sort((one, other) => one.token - other.token)
        .map((sprite) => (
          <TokenButton key={sprite.token} {...{ guide, sprite, controls, focused }} />
        ))}
    </>
  );
}

/** Paints whenever something that shows has changed, and at no other time. */
function keepPainted(
  canvas: HTMLCanvasElement,
  { scene, resting, moving, trails }: Stage,
  aimed: ReadonlySignal<Sprite | undefined>,
): () => void {
  const pixels = signal(0);
  const paint = painterFor(canvas);
  let frame: Frame;
  const repaint = oncePerFrame(() => paint(frame));
  const stopWatching = watchPixels(canvas, (width) => {
    pixels.value = width;
  });
  const stopPainting = effect(() => {
    if (!scene.value) return;
    frame = {
      scene: scene.value,
      trails: trails.value,
      pixels: pixels.value,
      resting: resting.value,
      moving: moving.value,
      aimed: aimed.value,
    };
    repaint();
  });
  return () => {
    stopWatching();
    stopPainting();
  };
}
