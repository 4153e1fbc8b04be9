/** The panels of a puzzle, or of one step of a lesson. */

import { mdiCheckBold, mdiLightbulbOutline, mdiUndo } from "@mdi/js";
import { useEffect, useRef } from "preact/hooks";
import type { ExerciseView } from "../../generated/chess";
import { Button, Glyph } from "../../shell/controls";
import { say, t } from "../../shell/text";
import { returnToOwnGame } from "../../storage/temporaryTables";
import { At, circle, Haloed } from "../board/units";
import { nextHint } from "../hints";
import { step } from "../history";
import { DraftButtons } from "../panels/DraftControls";
import { Inspector } from "../panels/Inspector";
import { Log } from "../panels/Log";
import { Palette } from "../panels/Palette";
import { Shop, TurnButtons } from "../panels/PlayControls";
import { isAnimating } from "../stage";
import { exercise, past, privateView, shown, view } from "../state";
import { store, tell } from "../table";
import { CopyResult, NewDay } from "./DailyPage";
import { openMenu } from "./opening";

/** How long a wrong try stays on the board. Its explanation stays until the next one. */
const WRONG_TRY_MS = 2000;

export function ExercisePanel() {
  const now = exercise.value;
  const isMissed = now?.state === "missed" && past.value === null;
  useEffect(() => {
    if (!isMissed) return;
    const takeBack = () => store.send({ type: "undo" }, { isAutomatic: true });
    const timer = setTimeout(takeBack, WRONG_TRY_MS);
    return () => clearTimeout(timer);
  }, [isMissed, shown.value]);
  if (!now) return null;
  const isMet = now.state === "met";
  const isDraft = view.value.phase === "setup";
  return (
    <>
      <section
        class={`card exercise ${now.state}`}
        aria-label={t("exercise-task")}
        aria-live="polite"
      >
        <h2>
          {isMet && <Glyph path={mdiCheckBold} />}
          {say(now.title)}
        </h2>
        {!isMet && <p>{say(now.prompt)}</p>}
        {isMet && <p>{say(now.note)}</p>}
      </section>
      <p class="wrong-try" aria-live="polite">
        {!isMet && now.note.length > 0 && say(now.note)}
      </p>
      {isDraft && <Palette hasFilter={false} />}
      {isDraft && <DraftButtons />}
      {!isMet && <TurnButtons />}
      <Shop />
      {!isDraft && (isMet ? <Onward now={now} /> : <Help now={now} />)}
      {now.daily && <NewDay daily={now.daily} />}
      <div class="stack reading">
        <Inspector />
        {!isDraft && <Log />}
      </div>
    </>
  );
}

function Help({ now }: { readonly now: ExerciseView }) {
  const isOff = !privateView.value.may_act;
  const hint = () =>
    now.offers_clue ? tell({ type: "take-clue" }) : step(Infinity).then(nextHint);
  return (
    <div class="controls row game-buttons">
      <Button icon={mdiLightbulbOutline} data-single isOff={isOff} onClick={hint}>
        {t("label-hint")}
      </Button>
      <Button
        icon={mdiUndo}
        isOff={isOff || !now.can_start_again}
        onClick={() => tell({ type: "start-again" })}
      >
        {t("exercise-restart")}
      </Button>
      {now.following && (
        <Button data-single onClick={() => tell({ type: "go-on" })}>
          {say(now.following)}
        </Button>
      )}
    </div>
  );
}

function Onward({ now }: { readonly now: ExerciseView }) {
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => row.current?.querySelector("button")?.focus(), []);
  const isFirstDone = now.is_first_lesson && now.is_last_step;
  return (
    <div ref={row} class="controls row after-buttons">
      {isFirstDone && (
        <Button look="primary" onClick={() => openMenu("ladder")}>
          {t("exercise-first-opponent")}
        </Button>
      )}
      {now.following && (
        <Button
          look={isFirstDone ? undefined : "primary"}
          data-single
          onClick={() => tell({ type: "go-on" })}
        >
          {say(now.following)}
        </Button>
      )}
      {now.daily && (
        <>
          <Button look="primary" onClick={() => openMenu("daily")}>
            {t("daily-name")}
          </Button>
          <CopyResult daily={now.daily} />
        </>
      )}
      {!now.following && !now.daily && (
        <Button data-single onClick={returnToOwnGame}>
          {t("exercise-leave")}
        </Button>
      )}
    </div>
  );
}

/** Marks the squares that a lesson's task is about. */
export function Targets() {
  if (isAnimating.value || past.value) return null;
  return (
    <g>
      {exercise.value?.targets.map((square) => (
        <At key={square} class="marker target" square={square}>
          <Haloed d={circle(46)} />
        </At>
      ))}
    </g>
  );
}
