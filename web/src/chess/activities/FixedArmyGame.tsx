/** What a Ladder game or the daily draft adds to an ordinary game's panels. */

import { mdiAlert } from "@mdi/js";
import { Button, Glyph } from "../../shell/controls";
import { say, t } from "../../shell/text";
import { fixedArmy, view } from "../state";
import { tell } from "../table";
import { CopyResult, NewDay } from "./DailyPage";
import { Face, StarList, StarMark } from "./Opponent";
import { openMenu } from "./opening";

export function FixedArmyCard() {
  const { opponent, daily, caution, is_star_ruled_out } = fixedArmy.value ?? {};
  const { phase } = view.value;
  const condition = opponent?.stars.at(-1);
  return (
    <>
      {daily && <NewDay daily={daily} />}
      {opponent && condition && phase !== "over" && (
        <section class="media opponent" aria-label={t("ladder-opponent")}>
          <Face opponent={opponent} />
          <p>
            <strong>{say(opponent.name)}</strong>
            <small class={is_star_ruled_out ? "ruled-out" : undefined}>
              {is_star_ruled_out ? (
                <Glyph path={mdiAlert} />
              ) : (
                <StarMark isEarned={condition.is_earned} />
              )}
              <span class="visually-hidden">{t("star-third")} </span>
              {say(condition.task)}
            </small>
          </p>
        </section>
      )}
      {(phase === "setup" || caution) && (
        <p class="note terms">
          {say((opponent ?? daily)?.terms ?? [])}{" "}
          <em aria-live="polite">{caution && say(caution)}</em>
        </p>
      )}
    </>
  );
}

/** It stands in the result's card. */
export function FixedArmyResult() {
  if (!fixedArmy.value) return null;
  const { opponent, daily, remark, stars, following } = fixedArmy.value;
  const isWon = view.value.ending?.winner === "white";
  return (
    <>
      <div class="row">
        {isWon && (
          <Button look="primary" onClick={() => openMenu(daily ? "daily" : "ladder")}>
            {following ? say(following) : t(daily ? "daily-name" : "ladder-name")}
          </Button>
        )}
        <Button
          look={isWon ? undefined : "primary"}
          data-single
          onClick={() => tell({ type: "adjust-army" })}
        >
          {t("label-rematch")}
        </Button>
        {isWon && daily && <CopyResult daily={daily} />}
      </div>
      {isWon && opponent && <StarList stars={stars} />}
      {opponent && remark && (
        <div class="media opponent">
          <Face opponent={opponent} />
          <p>{isWon ? <q>{say(remark)}</q> : say(remark)}</p>
        </div>
      )}
    </>
  );
}
