import { useRef } from "preact/hooks";
import { Board } from "./Board";
import type { Controls } from "./controls";
import { Hud } from "./Hud";
import { Result } from "./Result";
import type { Stage } from "./stage";

interface Props {
  readonly stage: Stage;
  readonly controls: Controls;
}

export function App({ stage, controls }: Props) {
  const rollButton = useRef<HTMLButtonElement>(null);
  const scene = stage.scene.value;
  if (!scene) return null;

  const onNewGame = () => {
    controls.newGame();
    // Or the next Space, meant as a roll, would start yet another game.
    rollButton.current?.focus();
  };

  return (
    <main class="shell">
      <header>
        <a class="back" href="/" title="All games">
          <span class="visually-hidden">All games</span>
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d="M10 3 5 8l5 5" />
          </svg>
        </a>
        <h1>LUDO LOOP</h1>
        <p class="badge">YOU VS 3 BOTS</p>
      </header>
      <div class="board">
        <Board guide={scene.guide} stage={stage} controls={controls} />
        {scene.view.phase === "won" && <Result scene={scene} onNewGame={onNewGame} />}
      </div>
      <Hud view={scene.view} tumbling={stage.tumbling} {...{ controls, rollButton, onNewGame }} />
    </main>
  );
}
