import { mdiChevronLeft, mdiCog, mdiFullscreen, mdiFullscreenExit } from "@mdi/js";
import { useLayoutEffect } from "preact/hooks";
import { HOME } from "../hosts/reach";
import { Button, Glyph } from "../shell/controls";
import { hasGamepad } from "../shell/gamepad";
import { Notices } from "../shell/Notices";
import { Board } from "./board/Board";
import { isFullscreen, toggleFullscreen } from "./display";
import { isShopOpen } from "./input/hand";
import { Modals } from "./modals/Modals";
import { opens } from "./modals/modal";
import { Clocks } from "./panels/Clocks";
import { ArmyButtons, DraftButtons, GameSettings, LevelSelect } from "./panels/DraftControls";
import { Cautions, Pills, Status } from "./panels/Hud";
import { Inspector } from "./panels/Inspector";
import { HistoryButtons, Log } from "./panels/Log";
import { Palette } from "./panels/Palette";
import { EndingCard, GameButtons, Shop, TurnButtons } from "./panels/PlayControls";
import { GamepadHints, Toasts } from "./panels/Toasts";
import { announcement } from "./presenter";
import { opened, preferences, view } from "./store";
import { table } from "./table";

export function App() {
  return (
    <>
      <Notices isOnline={table.isOnline} notice={table.notice} />
      {opened.value && <Game />}
    </>
  );
}

function Game() {
  const { phase, room } = view.value;
  const isFull = isFullscreen.value;

  // On a phone, the button that began, ended or changed the game may have been below the board.
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [phase, room]);

  return (
    <main
      class={`game ${isFull ? "fullscreen" : "windowed"}`}
      data-phase={phase}
      data-display={preferences.value.display}
      data-gamepad={hasGamepad.value}
      aria-busy={table.isBusy.value}
    >
      {isFull ? <Dock /> : <Sidebar />}
      <div class="arena">
        <Board />
        <GamepadHints />
      </div>
      <Toasts />
      <Modals />
      <p class="visually-hidden announcement" aria-live="polite">
        {announcement}
      </p>
    </main>
  );
}

function Sidebar() {
  const { phase } = view.value;
  return (
    <div class="sidebar">
      <header>
        <a class="button quiet icon-only" href={HOME} aria-label="All games" title="All games">
          <Glyph path={mdiChevronLeft} />
        </a>
        <h1>Point Draft Chess</h1>
        <Button look="quiet" icon={mdiFullscreen} label="Fullscreen" onClick={toggleFullscreen} />
      </header>
      <Pills />
      <Clocks />
      {phase === "over" && <EndingCard />}
      <Status />
      {phase === "setup" ? (
        <>
          <Palette hasFilter />
          <Inspector />
          <div class="row button-bar">
            <DraftButtons />
            <ArmyButtons />
          </div>
          <Cautions />
          <GameSettings />
        </>
      ) : (
        <>
          <Cautions />
          <TurnButtons />
          <Shop />
          <Inspector />
          <Log />
          <div class="setting">
            <HistoryButtons />
            <LevelSelect />
          </div>
          <GameButtons />
        </>
      )}
      <nav aria-label="More">
        <Button look="quiet" onClick={opens("almanac")}>
          Piece Almanac
        </Button>
        <Button look="quiet" onClick={opens("achievements")}>
          Achievements
        </Button>
        <Button look="quiet" onClick={opens("rooms")}>
          Rooms
        </Button>
        <Button look="quiet" onClick={opens("options")}>
          Options
        </Button>
      </nav>
    </div>
  );
}

/** In fullscreen: only what a game needs, in bars that float on the board's ground. */
function Dock() {
  const { phase, log } = view.value;
  return (
    <div class="docks">
      <h1 class="visually-hidden">Point Draft Chess</h1>
      <div class="dock top">
        <Pills />
        <Clocks />
      </div>
      <div class="dock corner">
        <Button icon={mdiCog} label="Options" onClick={opens("options")} />
        <Button icon={mdiFullscreenExit} label="Exit fullscreen" onClick={toggleFullscreen} />
      </div>
      <div class="dock aside">
        <Status />
        <Cautions />
        <Inspector isOptional />
        {phase !== "setup" && <p class="latest">{log.at(-1)?.story.join(" ")}</p>}
      </div>
      <div class="dock bottom">
        {phase === "setup" && <Palette hasFilter={false} />}
        {phase === "setup" && <ArmyButtons />}
        {phase === "setup" && <DraftButtons />}
        <EndingCard />
        <Shop />
        <TurnButtons />
        {phase !== "setup" && !isShopOpen.value && <HistoryButtons />}
        {phase !== "setup" && !isShopOpen.value && <GameButtons />}
      </div>
    </div>
  );
}
