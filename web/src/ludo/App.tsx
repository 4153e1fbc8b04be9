import { mdiAccountMultiple, mdiTuneVariant } from "@mdi/js";
import { useLayoutEffect } from "preact/hooks";
import { HOME } from "../net/exported";
import { isBeforeGame } from "../rooms/LobbyPage";
import { Members } from "../rooms/Presence";
import { Glyph } from "../shell/controls";
import { say } from "../shell/text";
import { Board } from "./Board";
import type { Controls } from "./controls";
import { Hud } from "./Hud";
import { Lobby } from "./Lobby";
import { Options } from "./options/Options";
import { Result } from "./Result";
import { roomProps } from "./room";
import type { Stage } from "./stage";

/** The characters that the badge has room for at its full size. */
const ROOMY_BADGE = 14;

interface Props {
  readonly stage: Stage;
  readonly controls: Controls;
}

export function App({ stage, controls }: Props) {
  const scene = stage.scene.value;
  const { room } = controls.table;
  const isWaiting = room !== null && isBeforeGame(room);
  useLayoutEffect(() => {
    if (isWaiting) controls.open(null);
    else scrollTo(0, 0);
  }, [isWaiting, controls]);
  if (isWaiting) return <Lobby room={room} />;
  if (!scene) return null;
  const { view } = scene;
  const badge = room ? `ROOM ${room.code}` : say(view.badge).toUpperCase();

  return (
    <main
      class={room ? "shell online" : "shell"}
      data-waiting={!controls.settled.value}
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
        {!room && (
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
      {room && <Members {...roomProps(room, scene)} />}
      {/* It comes before the board, so that the tokens follow Roll dice in the order of Tab. */}
      <Hud {...{ scene, stage, controls }} />
      <div class="board">
        <Board {...{ scene, stage, controls }} />
      </div>
      {view.result && <Result result={view.result} {...{ scene, stage, controls }} />}
      <p class="visually-hidden" role="log" aria-label="Announcements" aria-atomic="true">
        {stage.announcer.said}
      </p>
      <Options scene={scene} controls={controls} />
    </main>
  );
}
