/** Today's challenge and the next opponent. */

import { mdiCalendarCheck, mdiCalendarStar, mdiLadder } from "@mdi/js";
import { addressOf } from "../net/exported";
import { Glyph } from "../shell/controls";
import { message, say, type Text, t } from "../shell/text";
import { localDate, today } from "../shell/today";
import { progress } from "./progress";

export function WhatsNext() {
  const { opponent, is_ladder_won, unfinished = {}, streaks = {} } = progress.value;
  const isDone = today.value in streaks;
  const days = streaks[today.value] ?? streaks[localDate(1)] ?? 0;
  let daily = message(isDone ? "next-daily-done" : "next-daily-open", { days });
  let ladder = message(is_ladder_won ? "next-ladder-won" : "next-ladder-new");
  if (opponent) ladder = message("next-ladder-next", { name: opponent });
  if (unfinished.ladder) ladder = message("next-continue", { game: unfinished.ladder.name });
  if (unfinished.daily?.key === today.value) daily = message("next-daily-continue");
  return (
    <section class="return-links whats-next" aria-label={t("home-whats-next")}>
      <Link
        to="daily"
        title={t("home-daily")}
        text={daily}
        icon={isDone ? mdiCalendarCheck : mdiCalendarStar}
      />
      <Link to="ladder" title={t("home-ladder")} text={ladder} icon={mdiLadder} />
    </section>
  );
}

interface LinkProps {
  readonly to: string;
  readonly title: string;
  readonly text: Text;
  readonly icon: string;
}

function Link({ to, title, text, icon }: LinkProps) {
  return (
    <div class="return-link">
      <a href={`${addressOf("chess")}#${to}`}>
        <strong>{title}</strong> <small>{say(text)}</small>
      </a>
      <Glyph path={icon} />
    </div>
  );
}
