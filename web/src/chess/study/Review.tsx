import { mdiClose } from "@mdi/js";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Judgement } from "../../generated/chess";
import { Button, Segments } from "../../shell/controls";
import { t } from "../../shell/text";
import { formatNumber } from "../../text/intl";
import { lookAt } from "../history";
import { moves } from "../moves";
import { HistoryButtons } from "../panels/HistoryButtons";
import { Inspector } from "../panels/Inspector";
import { Log, rowsOf } from "../panels/Log";
import { Move } from "../panels/Move";
import { finishedKey, shownActions, view } from "../state";
import { Graph } from "./Graph";
import {
  chosenMoment,
  isJudging,
  judge,
  judgements,
  moments,
  playedAt,
  reviewPage,
  stopJudging,
} from "./judgements";
import { closeReview, openBoard } from "./opening";
import { PieceRecords } from "./PieceRecords";
import { Mark, TryAgain, Verdict } from "./Verdict";

const PAGES = [
  ["moments", "review-tab-moments"],
  ["moves", "review-tab-moves"],
  ["pieces", "review-tab-pieces"],
] as const;

export function Review() {
  const game = finishedKey.value;
  useLayoutEffect(focusPage, []);
  useEffect(() => {
    void judge();
    return stopJudging;
  }, [game]);
  const choose = (chosen: typeof reviewPage.value) => {
    reviewPage.value = chosen;
    chosenMoment.value = null;
  };
  return (
    <section
      class="controls study review"
      data-page={reviewPage.value}
      aria-label={t("review-name")}
    >
      <div class="row review-head">
        <Segments
          label={t("review-name")}
          choices={PAGES.map(([page, key]) => [page, t(key)])}
          value={reviewPage.value}
          onChange={choose}
        />
        <Button look="quiet" icon={mdiClose} label={t("review-close")} onClick={closeReview} />
      </div>
      <Graph />
      <Progress />
      {reviewPage.value === "moments" && <Moments />}
      {reviewPage.value === "moves" && <Moves />}
      {reviewPage.value === "pieces" && <PieceRecords />}
      <div class="setting">
        <HistoryButtons />
        <Button onClick={() => openBoard("analysis")}>{t("after-analysis")}</Button>
      </div>
      <Inspector />
    </section>
  );
}

function focusPage(): void {
  const button = document.querySelector<HTMLElement>(".review-head [aria-pressed=true]");
  button?.focus({ preventScroll: true });
}

function Progress() {
  const [done, { actions }] = [judgements.value.length, view.value];
  const state = done === actions ? "done" : isJudging.value ? "running" : "stopped";
  // The button that had the focus may have gone with the last action.
  useLayoutEffect(() => {
    if (state === "done" && document.activeElement === document.body) focusPage();
  }, [state]);
  return (
    <div class="row progress" data-state={state}>
      <small aria-hidden={state === "running"}>
        {t("review-progress", { state, done, actions })}
      </small>
      <span class="visually-hidden" aria-live="polite">
        {t("review-state", { state })}
      </span>
      {state !== "done" && (
        <Button onClick={state === "running" ? stopJudging : judge}>
          {t(state === "running" ? "review-stop" : "review-resume")}
        </Button>
      )}
    </div>
  );
}

/** They are shown once the engine rests, so that none changes under a finger. */
function Moments() {
  if (isJudging.value) return <p class="note">{t("review-moments-to-come")}</p>;
  const isWhole = judgements.value.length === view.value.actions;
  if (moments.value.length === 0) {
    return <p class="note">{t("review-no-moments", { state: isWhole ? "done" : "stopped" })}</p>;
  }
  return (
    <ol class="moments">
      {moments.value.map((judgement) => (
        <Moment key={judgement.number} judgement={judgement} />
      ))}
    </ol>
  );
}

function Moment({ judgement }: { readonly judgement: Judgement }) {
  const { number, mark, before, after } = judgement;
  const played = playedAt(judgement);
  if (!played || !mark) return null;
  const turn = rowsOf(moves.value.slice(0, number)).length;
  const own = (white: number) => (played.side === "white" ? white : 100 - white);
  const show = () => {
    chosenMoment.value = number;
    return lookAt(number - 1);
  };
  const isShown = chosenMoment.value === number && shownActions.value === number - 1;
  const values = { mark, side: played.side, before: own(before), after: own(after) };
  return (
    <li class="card" data-shown={isShown}>
      <p>
        <strong>
          {formatNumber(turn)}. <Move notation={played} /> <Mark mark={mark} />
        </strong>{" "}
        {t("review-moment", values)}
      </p>
      <Verdict judgement={judgement} />
      <div class="row">
        <Button aria-pressed={isShown} onClick={show}>
          {t("review-show")}
        </Button>
        <TryAgain judgement={judgement} />
      </div>
    </li>
  );
}

function Moves() {
  const all = judgements.value;
  const chosen = all[shownActions.value - 1];
  const detail = chosen && (
    <>
      <Verdict judgement={chosen} />
      {chosen.mark && <TryAgain judgement={chosen} />}
    </>
  );
  return <Log markOf={(number) => <Mark mark={all[number - 1]?.mark ?? null} />} detail={detail} />;
}
