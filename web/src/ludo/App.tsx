import { mdiAccountMultiple, mdiTuneVariant } from "@mdi/js";
import { useLayoutEffect } from "preact/hooks";
import { HOME } from "../net/exported";
import { isInFoyer } from "../rooms/Foyer";
import { Company } from "../rooms/Presence";
import { Glyph } from "../shell/controls";
import { Board } from "./Board";
import type { Controls } from "./controls";
import { Hud } from "./Hud";
import { Options } from "./options/Options";
import { Result } from "./Result";
import { furnishingOf, Lobby } from "./rooms/Lobby";
import type { Stage } from "./stage";

/** The characters that the badge has room for at its full size. */
const ROOMY_BADGE = 14;

interface Props {
  readonly stage: Stage;
  readonly controls: Controls;
}

export function App({ stage, controls }: Props) {
  const scene = stage.scene.value;
  const { online } = controls;
  const isWaiting = online !== null && isInFoyer(online.client);
  useLayoutEffect(() => {
    if (isWaiting) controls.open(null);
    else scrollTo(0, 0);
  }, [isWaiting, controls]);
  if (isWaiting) return <Lobby online={online} />;
  if (!scene) return null;
  const { view } = scene;
  const badge = online ? `ROOM ${online.client.code}` : view.badge;

  return (
    <main
      class={online ? "shell online" : "shell"}
      data-waiting={!controls.view.value}
      data-over={view.result !== null}
    >
      <header>
        <a class="back" href={HOME} title="All games">
          <span class="visually-hidden">All games</span>
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d="M10 3 5 8l5 5" />
          </svg>
        </a>
        <h1>LUDO LOOP</h1>
        <p class="badge" data-long={badge.length > ROOMY_BADGE}>
          {badge}
        </p>
        {!online && (
          <button
            type="button"
            class="options play-online"
            title="Play online"
            aria-haspopup="dialog"
            onClick={() => controls.open("online")}
          >
            <Glyph path={mdiAccountMultiple} />
            <span>Play online</span>
          </button>
        )}
        <button
          type="button"
          class="options"
          title="Options"
          aria-label="Options"
          aria-haspopup="dialog"
          onClick={() => controls.openOptions()}
        >
          <Glyph path={mdiTuneVariant} />
        </button>
      </header>
      {online && <Company {...furnishingOf(online)} />}
      {/* It comes before the board, so that the tokens follow Roll dice in the order of Tab. */}
      <Hud {...{ view, stage, controls }} />
      <div class="board">
        <Board {...{ scene, stage, controls }} />
      </div>
      {view.result && <Result result={view.result} {...{ view, stage, controls }} />}
      <p class="visually-hidden" role="log" aria-label="Announcements" aria-atomic="true">
        {stage.announcer.said}
      </p>
      <Options scene={scene} controls={controls} />
    </main>
  );
}
