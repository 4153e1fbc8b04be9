import { mdiTuneVariant } from "@mdi/js";
import { HOME } from "../hosts/reach";
import { Glyph } from "../shell/controls";
import { Board } from "./Board";
import type { Controls } from "./controls";
import { Hud } from "./Hud";
import { Options } from "./options/Options";
import { Result } from "./Result";
import type { Stage } from "./stage";

interface Props {
  readonly stage: Stage;
  readonly controls: Controls;
}

export function App({ stage, controls }: Props) {
  const scene = stage.scene.value;
  if (!scene) return null;
  const { view } = scene;

  return (
    <main class="shell" data-waiting={!controls.view.value}>
      <header>
        <a class="back" href={HOME} title="All games">
          <span class="visually-hidden">All games</span>
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d="M10 3 5 8l5 5" />
          </svg>
        </a>
        <h1>LUDO LOOP</h1>
        <p class="badge">{view.badge}</p>
        <button
          type="button"
          class="options"
          title="Options"
          aria-label="Options"
          aria-haspopup="dialog"
          onClick={() => controls.open("game")}
        >
          <Glyph path={mdiTuneVariant} />
        </button>
      </header>
      <div class="board">
        <Board {...{ scene, stage, controls }} />
        {view.result && <Result view={view} result={view.result} controls={controls} />}
      </div>
      <Hud view={view} tumbling={stage.tumbling} controls={controls} />
      <p class="visually-hidden" role="log" aria-label="Announcements" aria-atomic="true">
        {stage.announcer.said}
      </p>
      <Options scene={scene} controls={controls} />
    </main>
  );
}
