import { gameFragment, linkTo, REVIEW_MARK } from "../../net/links";
import { scoreIn } from "../../rooms/afterGame";
import { Button } from "../../shell/controls";
import { say, t } from "../../shell/text";
import { FixedArmyResult } from "../activities/lazyPanels";
import { opens } from "../modals/modal";
import { AfterwardButtons } from "../rooms/Panels";
import { fixedArmy, ownSide, purpose, view } from "../state";
import { openBoard, openReview } from "../study/opening";
import { room, tell } from "../table";
import { newGame } from "./PlayControls";

/** How the game ended. It stands beside the board, never over it. */
export function EndingCard() {
  const { ending } = view.value;
  if (ending === null) return null;
  const isLoss = ending.winner !== (ownSide.value ?? ending.winner);
  return (
    <>
      <section
        class={`ending ${ending.winner && !isLoss ? "won" : ""}`}
        aria-label={t("label-result")}
      >
        <div>
          <h2>{say(ending.headline)}</h2>
          <p>{say([ending.explanation, ending.players])}</p>
          {room && <p>{say(scoreIn(room))}</p>}
        </div>
        {room ? <AfterwardButtons room={room} /> : <Again />}
      </section>
      <div class="controls row after-buttons">
        <ReviewButton />
        {!room && <Button onClick={() => openBoard("analysis")}>{t("after-analysis")}</Button>}
        {room && <Button onClick={opens("score")}>{t("label-past-games")}</Button>}
        <Button onClick={opens("share")}>{t("label-share")}</Button>
      </div>
    </>
  );
}

export function adjustArmy() {
  return tell({ type: "adjust-army" });
}

function Again() {
  if (purpose.value === "replay") return null;
  if (fixedArmy.value) return <FixedArmyResult />;
  return (
    <div class="row">
      {purpose.value === null && (
        <>
          <Button look="primary" onClick={() => tell({ type: "rematch" })}>
            {t("label-rematch")}
          </Button>
          <Button onClick={adjustArmy}>{t("after-adjust")}</Button>
          <Button onClick={newGame}>{t("label-new-game")}</Button>
        </>
      )}
      {purpose.value === "challenge" && (
        <Button look="primary" onClick={adjustArmy}>
          {t("after-adjust")}
        </Button>
      )}
      {purpose.value === "practice" && (
        <Button look="primary" onClick={() => history.back()}>
          {t("after-go-back")}
        </Button>
      )}
    </div>
  );
}

/** A room has no engine, so its game is reviewed in another tab, and the seat is kept. */
function ReviewButton() {
  const fragment = gameFragment.value;
  if (room && fragment) {
    const href = linkTo("chess", fragment) + REVIEW_MARK;
    return (
      <a class="button" href={href} target="_blank" rel="noopener" title={t("chess-new-tab")}>
        {t("label-review")}
      </a>
    );
  }
  return (
    <Button isOff={room !== null} onClick={openReview}>
      {t("label-review")}
    </Button>
  );
}
