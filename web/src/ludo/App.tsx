import { useLayoutEffect } from "preact/hooks";
import { IdleBanner } from "../rooms/lazyPages";
import { Members } from "../rooms/Members";
import { PeopleButton } from "../rooms/PeopleButton";
import { FirstReturnLink } from "../rooms/ReturnLinks";
import { HomeLink, OptionsButton } from "../shell/controls";
import { awaitedParts } from "../shell/lazy";
import { BackButton, OwnGameButton } from "../shell/temporary";
import { say, t } from "../shell/text";
import { Board } from "./Board";
import { settled, showFirstPage, showPage } from "./controls";
import { Badge, GameLabel } from "./GameLabel";
import { Hud } from "./Hud";
import { Lobby } from "./Lobby";
import { Options } from "./options/Options";
import { Result } from "./Result";
import { roomProps } from "./room";
import { playback, room, stage } from "./table";

export function App() {
  const scene = stage.scene.value;
  const isWaiting = room?.isBeforeGame.value ?? false;
  useLayoutEffect(() => {
    if (isWaiting) showPage(null);
    else scrollTo(0, 0);
  }, [isWaiting]);
  if (room && isWaiting) return <Lobby room={room} />;
  if (!scene) return null;
  const { view } = scene;
  const isReplay = playback.value !== null;

  return (
    <main
      class={room ? "shell online" : "shell"}
      data-waiting={!settled.value || awaitedParts.value > 0}
      data-over={view.result !== null}
    >
      <header>
        {isReplay ? <BackButton /> : <HomeLink />}
        <h1>LUDO LOOP</h1>
        <FirstReturnLink />
        {room && <Badge text={t("ludo-room-badge", { code: room.code })} />}
        {isReplay && <OwnGameButton />}
        {!room && !isReplay && <GameLabel scene={scene} />}
        {!isReplay && (
          <PeopleButton
            text={t(room ? "label-room" : "label-play-with-friends")}
            onClick={() => showPage(room ? "room" : "friends")}
          />
        )}
        <OptionsButton onClick={showFirstPage} />
      </header>
      {room && <Members {...roomProps(room)} />}
      {room && <IdleBanner {...roomProps(room)} />}
      {/* It comes before the board, so that the tokens follow Roll dice in the order of Tab. */}
      <Hud scene={scene} />
      <div class="board">
        <Board scene={scene} />
      </div>
      {view.result && <Result result={view.result} scene={scene} />}
      <Announcements />
      <Options scene={scene} />
    </main>
  );
}

function Announcements() {
  return (
    <p class="visually-hidden" role="log" aria-label={t("ludo-announcements")} aria-atomic="true">
      {say(stage.announcer.said.value)}
    </p>
  );
}
