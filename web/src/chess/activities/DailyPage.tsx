import { mdiCheckBold, mdiFire } from "@mdi/js";
import type { DailyView } from "../../generated/chess";
import { Button, Glyph } from "../../shell/controls";
import { CopyButton } from "../../shell/Sharing";
import { message, say, t } from "../../shell/text";
import { checkDate, today } from "../../shell/today";
import { formatDate } from "../../text/intl";
import { FixedArmy } from "./FixedArmy";
import type { PageProps } from "./lists";
import { openMenu } from "./opening";
import { start } from "./starting";

const DATE = { dateStyle: "full", timeZone: "UTC" } as const;

export function DailyPage({ listed: { daily, unfinished } }: PageProps) {
  const { day, streak, best_streak, wins_in, is_solved, is_won } = daily;
  const open = (part: "puzzle" | "draft", on = day) =>
    start({ type: "open-daily", day: on, part, is_confirmed: false });
  // If midnight has just passed, the page shows the new day first.
  const begins = (part: "puzzle" | "draft") => () => checkDate() === day && open(part);
  const waiting = unfinished.daily;
  const draftAnew = is_won ? "daily-draft-again" : "daily-start-draft";
  return (
    <div class="daily stack scrolls">
      <div class="media">
        <span class={`star ${streak > 0 ? "earned" : ""}`}>
          <Glyph path={mdiFire} />
        </span>
        <p>
          <strong>{formatDate(new Date(day), DATE)}</strong>
          <small>{t("menu-streak", { days: streak, best: best_streak })}</small>
        </p>
      </div>
      <section class="card setting" aria-label={t("daily-todays-puzzle")}>
        <span>
          <h3>
            {t("daily-puzzle")} {is_solved && <Glyph path={mdiCheckBold} />}
          </h3>
          <small>
            {say(is_solved ? daily.puzzle : message("menu-wins-in", { turns: wins_in }))}
          </small>
        </span>
        <Button look={is_solved ? undefined : "primary"} data-single onClick={begins("puzzle")}>
          {t(is_solved ? "daily-solve-again" : "daily-solve")}
        </Button>
      </section>
      <section class="card stack" aria-label={t("daily-todays-draft")}>
        <div class="setting">
          <span>
            <h3>
              {t("daily-draft")} {is_won && <Glyph path={mdiCheckBold} />}
            </h3>
            <small>{is_won ? say(daily.draft) : t("daily-draft-task")}</small>
          </span>
          <Button look={is_won ? undefined : "primary"} data-single onClick={begins("draft")}>
            {t(waiting?.key === day ? "daily-continue" : draftAnew)}
          </Button>
        </div>
        <FixedArmy code={daily.army} terms={daily.terms} />
      </section>
      <div class="row">
        <CopyResult daily={daily} />
        {waiting && waiting.key !== day && (
          <Button data-single onClick={() => open("draft", waiting.key)}>
            {t("next-continue", { game: waiting.name })}
          </Button>
        )}
      </div>
    </div>
  );
}

export function CopyResult({ daily: { result } }: { readonly daily: DailyView }) {
  if (result.length === 0) return null;
  return <CopyButton what="result" text={() => result.map(say).join("\n")} />;
}

/** For a table that has been open since an earlier date. */
export function NewDay({ daily }: { readonly daily: DailyView }) {
  if (daily.day >= today.value) return null;
  return (
    <div class="setting note" role="status">
      <span>{t("daily-new-day", { day: daily.day })}</span>
      <Button onClick={() => openMenu("daily")}>{t("daily-today")}</Button>
    </div>
  );
}
