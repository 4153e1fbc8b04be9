import { mdiAccountMultiple, mdiFullscreen, mdiFullscreenExit, mdiTuneVariant } from "@mdi/js";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IdleBanner, IdleWarning } from "../rooms/lazyPages";
import { Members } from "../rooms/Members";
import { PeopleButton } from "../rooms/PeopleButton";
import { FirstReturnLink } from "../rooms/ReturnLinks";
import { Button, HomeLink, OptionsButton } from "../shell/controls";
import { hasGamepad } from "../shell/gamepad";
import { awaitedParts } from "../shell/lazy";
import { Notices } from "../shell/Notices";
import { BackButton, OwnGameButton } from "../shell/temporary";
import { say, t } from "../shell/text";
import { ExercisePanel, FixedArmyCard } from "./activities/lazyPanels";
import { Board } from "./board/Board";
import { isFullscreen, toggleFullscreen } from "./display";
import { Modals } from "./modals/Modals";
import { OPTIONS, opens, type PageName } from "./modals/modal";
import { BoardTools, ThreatList } from "./panels/BoardTools";
import { Clocks } from "./panels/Clocks";
import { ArmyButtons, DraftButtons, GameSettings, LevelSelect } from "./panels/DraftControls";
import { EndingCard } from "./panels/EndingCard";
import { HistoryButtons } from "./panels/HistoryButtons";
import { Cautions, Pills, Status } from "./panels/Hud";
import { Inspector } from "./panels/Inspector";
import { Log } from "./panels/Log";
import { Palette } from "./panels/Palette";
import { GameButtons, Shop, TurnButtons } from "./panels/PlayControls";
import { GamepadHints, Toasts } from "./panels/Toasts";
import { announcement } from "./presenter";
import { Lobby } from "./rooms/Lobby";
import { Absence, roomProps } from "./rooms/Panels";
import {
  exercise,
  fixedArmy,
  localCode,
  preferences,
  privateView,
  purpose,
  shown,
  view,
} from "./state";
import { AnalysisPanel, EditorPanel, Review } from "./study/lazyPanels";
import { isReviewing } from "./study/opening";
import { room, store } from "./table";

export function App() {
  return (
    <>
      <Notices store={store} />
      {room && <IdleWarning {...roomProps(room)} />}
      {room?.isBeforeGame.value ? <Lobby room={room} /> : shown.value && <Game />}
    </>
  );
}

function Game() {
  const { phase } = view.value;
  const isFull = isFullscreen.value;
  return (
    <main
      class={`game ${isFull ? "fullscreen" : "windowed"}`}
      data-phase={phase}
      data-purpose={purpose.value}
      data-display={preferences.value.display}
      data-gamepad={hasGamepad.value}
      aria-busy={store.isBusy.value || awaitedParts.value > 0}
    >
      {isFull ? <Dock /> : <Sidebar />}
      <div class="arena">
        <Board />
        <GamepadHints />
      </div>
      <Toasts />
      <Modals />
      <Announcement />
    </main>
  );
}

function Announcement() {
  return (
    <p class="visually-hidden announcement" aria-live="polite">
      {say(announcement.value)}
    </p>
  );
}

/** Online, the draft's controls are only for the player whose draft it is. */
function isDrafting(): boolean {
  return view.value.phase === "setup" && (!room || privateView.value.may_act);
}

/** A mirrored or revealed army can at most be rearranged. */
function isChoosingPieces(): boolean {
  return isDrafting() && privateView.value.leeway === "change";
}

/** All that scrolls where the screen is too small for it. The board and the status never do. */
function Panels({ children }: { readonly children: ComponentChildren }) {
  const panels = useRef<HTMLDivElement>(null);
  const { phase, turn, opening } = view.value;
  const code = localCode.value;
  const drafter = phase === "setup" && !purpose.value ? turn : null;

  // The button that began, ended or changed the game may have been far down.
  useLayoutEffect(() => {
    panels.current?.scrollTo(0, 0);
  }, [phase, code, drafter, purpose.value, isReviewing.value, opening]);

  return (
    <div ref={panels} class="panels">
      {children}
    </div>
  );
}

function Reading() {
  return (
    <>
      <BoardTools />
      <div class="stack reading">
        <ThreatList />
        <Inspector />
        <Log />
      </div>
    </>
  );
}

/** The panels that take the place of a game's, if any do. */
function studyPanels() {
  if (isReviewing.value) return <Review />;
  if (purpose.value === "editor") return <EditorPanel />;
  if (exercise.value) return <ExercisePanel />;
  if (purpose.value !== "analysis") return null;
  return (
    <>
      <Cautions />
      <TurnButtons />
      <Shop />
      <AnalysisPanel />
      <Reading />
      <HistoryButtons />
    </>
  );
}

function DraftPanels() {
  return (
    <>
      {isDrafting() && <Palette hasFilter={isChoosingPieces()} />}
      <div class="row button-bar">
        {isDrafting() && <DraftButtons />}
        <Inspector />
        {isChoosingPieces() && <ArmyButtons />}
      </div>
      <Cautions />
      {!room && !fixedArmy.value && <GameSettings />}
    </>
  );
}

function PlayPanels() {
  return (
    <>
      <Cautions />
      <TurnButtons />
      <Shop />
      <Reading />
      <div class="setting">
        <HistoryButtons />
        {purpose.value !== "replay" && !fixedArmy.value && <LevelSelect />}
      </div>
      <GameButtons />
    </>
  );
}

function Sidebar() {
  const { phase } = view.value;
  const link = (page: PageName, text: string) => (
    <Button look="quiet" onClick={opens(page)}>
      {text}
    </Button>
  );
  return (
    <div class="sidebar">
      <header>
        {purpose.value ? <BackButton /> : <HomeLink />}
        <h1>{t("chess-heading", { purpose: purpose.value ?? "game" })}</h1>
        <FirstReturnLink />
        {purpose.value ? (
          <OwnGameButton />
        ) : (
          <PeopleButton
            text={room ? t("label-room") : t("label-play-with-friends")}
            onClick={opens(room ? "room" : "friends")}
          />
        )}
        <OptionsButton onClick={opens(OPTIONS)} />
        <Button
          look="quiet"
          icon={mdiFullscreen}
          label={t("chess-fullscreen")}
          onClick={toggleFullscreen}
        />
      </header>
      <Pills />
      {room && <Members {...roomProps(room)} />}
      <Clocks />
      <Status />
      <Panels>
        {room && <IdleBanner {...roomProps(room)} />}
        {studyPanels() ?? (
          <>
            <EndingCard />
            {fixedArmy.value && <FixedArmyCard />}
            {room && <Absence room={room} />}
            {phase === "setup" ? <DraftPanels /> : <PlayPanels />}
          </>
        )}
        <nav aria-label={t("chess-more")}>
          {link("almanac", t("title-almanac"))}
          {room ? link("score", t("label-score")) : link("achievements", t("title-achievements"))}
          {!room && link("activities", t("title-activities"))}
        </nav>
      </Panels>
    </div>
  );
}

/** In fullscreen: only what a game needs, in bars that float on the board's ground. */
function Dock() {
  const { phase } = view.value;
  const study = studyPanels();
  return (
    <div class="docks">
      <h1 class="visually-hidden">{t("chess-heading", { purpose: "game" })}</h1>
      <div class="dock top">
        <Pills />
        {room && <Members {...roomProps(room)} />}
      </div>
      <div class="dock corner">
        {room && (
          <Button icon={mdiAccountMultiple} label={t("label-room")} onClick={opens("room")} />
        )}
        {purpose.value && <BackButton />}
        <Button icon={mdiTuneVariant} label={t("label-options")} onClick={opens(OPTIONS)} />
        <Button
          icon={mdiFullscreenExit}
          label={t("chess-exit-fullscreen")}
          onClick={toggleFullscreen}
        />
      </div>
      <div class="dock aside">
        <Clocks />
        <Status />
      </div>
      <Panels>
        {study ? (
          <div class="dock bottom">{study}</div>
        ) : (
          <>
            <div class="dock notes">
              {fixedArmy.value && <FixedArmyCard />}
              <Cautions />
              {phase === "setup" ? <Inspector /> : <Reading />}
            </div>
            <div class="dock bottom">
              {room && <IdleBanner {...roomProps(room)} />}
              {isDrafting() && <Palette hasFilter={false} />}
              {isDrafting() && <DraftButtons />}
              {isChoosingPieces() && <ArmyButtons />}
              <EndingCard />
              {room && <Absence room={room} />}
              <TurnButtons />
              <Shop />
              {phase !== "setup" && <GameButtons />}
              {phase !== "setup" && <HistoryButtons />}
            </div>
          </>
        )}
      </Panels>
    </div>
  );
}
