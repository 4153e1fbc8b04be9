/** The game to continue, today's challenge and the next opponent. */

import { mdiCalendarCheck, mdiCalendarStar, mdiLadder } from "@mdi/js";
import { signal } from "@preact/signals";
import { addressOf } from "../net/exported";
import { Glyph } from "../shell/controls";
import { renderPart } from "../shell/page";
import { message, say, type Text } from "../shell/text";
import { localDate, today } from "../shell/today";
import { hasUnfinished, whatsNext } from "../storage/whatsNext";

const PLAY = { ludo: "Play Ludo", chess: "Play chess" } as const;
const CONTINUE = { ludo: "Continue Ludo", chess: "Continue chess" } as const;

const next = signal(whatsNext());

export function followWhatsNext(place: HTMLElement): void {
  const update = () => {
    next.value = whatsNext();
    for (const game of ["ludo", "chess"] as const) {
      const button = document.querySelector(`.game.${game} .play`);
      button?.replaceChildren((hasUnfinished(game) ? CONTINUE : PLAY)[game]);
    }
  };
  update();
  // A newcomer sees the games first. Whoever has begun these has probably come back for them.
  const { opponent, unfinished = {}, streaks = {} } = next.peek();
  const hasBegun = opponent || Object.keys({ ...unfinished, ...streaks }).length > 0;
  if (hasBegun) document.querySelector("nav")?.before(place);
  // Back may bring this page from the browser's cache, and another tab may play meanwhile.
  addEventListener("pageshow", update);
  addEventListener("storage", update);
  renderPart(<WhatsNext />, place);
}

function WhatsNext() {
  const { opponent, is_ladder_won, unfinished = {}, streaks = {} } = next.value;
  const isDone = today.value in streaks;
  const days = streaks[today.value] ?? streaks[localDate(1)] ?? 0;
  let daily = message(isDone ? "home-daily-done" : "home-daily-open", { days });
  let ladder = message(is_ladder_won ? "home-ladder-won" : "home-ladder-new");
  if (opponent) ladder = message("home-ladder-next", { name: opponent });
  if (unfinished.ladder) ladder = message("home-continue", { game: unfinished.ladder.name });
  if (unfinished.daily?.key === today.value) daily = message("home-daily-continue");
  return (
    <section class="return-links" aria-label="What is next">
      <Link
        to="daily"
        title="Today’s chess challenge"
        text={daily}
        icon={isDone ? mdiCalendarCheck : mdiCalendarStar}
      />
      <Link to="ladder" title="The chess Ladder" text={ladder} icon={mdiLadder} />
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
