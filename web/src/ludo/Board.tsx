import { effect, type ReadonlySignal, signal, useComputed, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { oncePerFrame, watchPixels } from "../shell/canvas";
import { EffectCanvas } from "../shell/effects/layer";
import { message } from "../shell/text";
import { catalogue } from "../text/loading";
import { focusRollButton, move, settled } from "./controls";
import { describeBoard, nameOf } from "./descriptions";
import { distance, MARGIN, type Point, spanOf } from "./geometry";
import { tokenMeant } from "./landings";
import { type Frame, painterFor } from "./painter";
import type { SceneProps } from "./scene";
import type { Sprite } from "./sprites";
import { movableTokens, TokenButton } from "./TokenButton";
import { stage } from "./table";
import { waitingToken } from "./waiting";

export function Board({ scene }: SceneProps) {
  const { guide, view } = scene;
  const canvas = useRef<HTMLCanvasElement>(null);
  const pointer = useSignal<Point | null>(null);
  const focused = useSignal<number | null>(null);
  const resting = stage.resting.value;
  const people = scene.ownColours;
  const player = people.includes(view.turn) ? view.turn : people[0];
  const own = resting.filter(({ seat }) => seat.colour === player);
  const isChoosing = settled.value?.phase === "choose";

  const hovered = useComputed(() => {
    const sprite = pointer.value && tokenMeant(guide, stage.resting.value, pointer.value);
    return sprite?.choice ? sprite : undefined;
  });
  const aimed = useComputed(() => {
    const movable = (token: number | null) =>
      stage.resting.value.find(({ choice }) => choice?.token === token);
    return movable(waitingToken.value) ?? hovered.value ?? movable(focused.value);
  });

  useLayoutEffect(() => {
    if (canvas.current) return keepPainted(canvas.current, aimed);
  }, [aimed]);

  // A Tab may come before the die has landed, or the roll may have been automatic.
  useLayoutEffect(() => {
    const active = document.activeElement;
    if (isChoosing && active === document.body) focusRollButton();
    if (isChoosing && active?.matches(".token[aria-disabled=true]")) movableTokens()[0]?.focus();
  }, [isChoosing]);

  const press = (point: Point) => {
    const phase = settled.value?.phase;
    const sprite = tokenMeant(guide, resting, point);
    if (!sprite || (phase !== "choose" && phase !== "roll")) return stage.skip();
    const { seat, token, radius } = sprite;
    if (seat.colour !== view.turn) {
      if (isChoosing) stage.refuse(message("ludo-token-of-rival", { colour: nameOf(seat.colour) }));
    } else if (isChoosing || distance(sprite, point) <= radius) {
      move(token);
    }
  };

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
          pointer.value = pointOf(event);
        }}
        // A finger that rests on a token shows its route, and one that slides off moves nothing.
        onPointerDown={(event) => {
          pointer.value = pointOf(event);
        }}
        onContextMenu={(event) => isChoosing && event.preventDefault()}
        onPointerLeave={() => {
          pointer.value = null;
        }}
        onClick={(event) => press(pointOf(event))}
      />
      <EffectCanvas layer={stage.effects} span={guide.grid} margin={MARGIN} />
      {own
        .sort((one, other) => one.token - other.token)
        .map((sprite) => (
          <TokenButton key={sprite.token} {...{ guide, sprite, focused }} />
        ))}
    </>
  );
}

/** Once a token has been chosen, the others are no longer shown as movable. */
function withOnlyChoice(sprites: readonly Sprite[], token: number | null): readonly Sprite[] {
  if (token === null) return sprites;
  return sprites.map((each) => (each.token === token ? each : { ...each, choice: undefined }));
}

/** Paints whenever something that shows has changed, and at no other time. */
function keepPainted(canvas: HTMLCanvasElement, aimed: ReadonlySignal<Sprite | undefined>) {
  const { scene, resting, moving, trails } = stage;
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
      language: catalogue.value.language,
      resting: withOnlyChoice(resting.value, waitingToken.value),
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
