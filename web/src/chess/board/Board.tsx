import { useEffect, useRef, useState } from "preact/hooks";
import { EffectCanvas } from "../../shell/effects/layer";
import { Targets } from "../activities/lazyPanels";
import { FILES, RANKS } from "../geometry";
import { ReadyOffer } from "../panels/ReadyArmies";
import { effectLayer, glideTime } from "../stage";
import { exercise, isFlipped, past, purpose } from "../state";
import { StudyArrows } from "../study/lazyPanels";
import { isReviewing } from "../study/opening";
import { Badges } from "./Badges";
import { FlatBoard } from "./FlatBoard";
import { Markers } from "./Markers";
import { Plans } from "./Plans";
import { QuestionCard } from "./QuestionCard";
import { Squares } from "./Squares";
import { ThreatMarkers } from "./ThreatMarkers";
import { Ties, Traces } from "./Traces";
import { UNIT } from "./units";

// It loads beside the page's own script, and the flat board is playable meanwhile.
const scene = "WebGL2RenderingContext" in window ? import("../scene/scene") : null;

export function Board() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [isDrawn, setDrawn] = useState(false);

  useEffect(() => {
    const stop = scene?.then(
      ({ drawOn }) => canvas.current && drawOn(canvas.current, setDrawn),
      () => null,
    );
    return () => void stop?.then((run) => run?.());
  }, []);

  const order = (labels: string[]) => (isFlipped.value ? labels.toReversed() : labels);
  return (
    <div class="board" data-drawn={isDrawn ? "3d" : "flat"} data-past={past.value !== null}>
      <Edge class="ranks" labels={order(RANKS)} />
      <div class="surface" style={{ "--glide": `${glideTime.value}ms` }}>
        <canvas ref={canvas} class="scene" />
        <svg viewBox={`0 0 ${8 * UNIT} ${8 * UNIT}`} aria-hidden="true">
          {!isDrawn && <FlatBoard />}
          <Traces />
          <Ties />
          {exercise.value && <Targets />}
          <Markers />
          <Badges />
          <ThreatMarkers />
          {(isReviewing.value || purpose.value === "analysis") && <StudyArrows />}
          <Plans />
        </svg>
        <EffectCanvas layer={effectLayer} span={8} />
        <Squares />
        <QuestionCard />
        <ReadyOffer />
      </div>
      <Edge class="files" labels={order(FILES)} />
    </div>
  );
}

function Edge(props: { readonly class: string; readonly labels: readonly string[] }) {
  return (
    <div class={props.class} aria-hidden="true">
      {props.labels.map((label) => (
        <span key={label}>{label}</span>
      ))}
    </div>
  );
}
