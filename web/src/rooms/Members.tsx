import { mdiEyeOutline } from "@mdi/js";
import { Glyph } from "../shell/controls";
import { t } from "../shell/text";
import { formatNumber } from "../text/intl";
import { EmoteBubble, EmoteButton } from "./lazyPages";
import { Presence } from "./Presence";
import { isSeated, pointsOf, scoreOf, seatName } from "./people";
import type { RoomProps } from "./Seats";

/** One line over the board: who is playing, and how many watch. */
export function Members({ room, mark }: RoomProps) {
  const view = room.view.value;
  if (view === null) return null;
  const watching = view.people.filter((each) => each.away_since === null && !isSeated(view, each));
  return (
    <div class="members">
      <ul aria-label={t("members-list")} aria-live="polite">
        {view.seats.map(({ colour, member }) => {
          const person = room.person(member);
          const score = scoreOf(view, member);
          return (
            person && (
              <li key={colour} class={member === room.member.value ? "own" : undefined}>
                {mark(colour)}
                <span class="visually-hidden">
                  {t("members-seat", { seat: seatName(colour) })}{" "}
                </span>
                <Presence person={person} />
                {score && (
                  <span class="points" title={t("members-score-title")}>
                    <span class="visually-hidden">{t("members-score")} </span>
                    {pointsOf(score)}
                  </span>
                )}
                <EmoteBubble room={room} person={person} />
              </li>
            )
          );
        })}
        {watching.length > 0 && (
          <li
            class={`watching ${room.seat.value === null ? "own" : ""}`}
            title={t("members-watchers", { names: watching.map(({ name }) => name) })}
          >
            <Glyph path={mdiEyeOutline} />
            <span aria-hidden="true">{formatNumber(watching.length)}</span>
            <span class="visually-hidden">{t("members-watching", { count: watching.length })}</span>
          </li>
        )}
      </ul>
      <EmoteButton room={room} />
    </div>
  );
}
