import { mdiEyeOutline } from "@mdi/js";
import { Glyph } from "../shell/controls";
import { EmoteBubble, EmoteButton } from "./lazyPages";
import { Presence } from "./Presence";
import { isSeated, pointsOf, scoreOf } from "./people";
import type { RoomProps } from "./Seats";

/** One line over the board: who is playing, and how many watch. */
export function Members({ room, mark }: RoomProps) {
  const view = room.view.value;
  if (view === null) return null;
  const watching = view.people.filter((each) => each.away_since === null && !isSeated(view, each));
  return (
    <div class="members">
      <ul aria-label="Who is here" aria-live="polite">
        {view.seats.map(({ colour, member }) => {
          const person = room.person(member);
          const score = scoreOf(view, member);
          return (
            person && (
              <li key={colour} class={member === room.member.value ? "own" : undefined}>
                {mark(colour)}
                <span class="visually-hidden">{colour}: </span>
                <Presence person={person} />
                {score && (
                  <span class="points" title="Score in this room">
                    <span class="visually-hidden">score </span>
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
            title={`Watching: ${watching.map(({ name }) => name).join(", ")}`}
          >
            <Glyph path={mdiEyeOutline} />
            {watching.length}
            <span class="visually-hidden"> watching</span>
          </li>
        )}
      </ul>
      <EmoteButton room={room} />
    </div>
  );
}
