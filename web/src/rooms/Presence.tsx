import { mdiEyeOutline, mdiWifiOff } from "@mdi/js";
import type { Person } from "../generated/protocol";
import { Glyph } from "../shell/controls";
import type { RoomProps } from "./Seats";

/** A name, and whether its owner is connected: by shape and in words, not by colour alone. */
export function Presence({ person }: { readonly person: Person }) {
  const isHere = person.away_since === null;
  return (
    <span class={`presence ${isHere ? "here" : "away"}`} title={isHere ? "Connected" : "Away"}>
      <bdi>{person.name}</bdi>
      {!isHere && <Glyph path={mdiWifiOff} />}
      <span class="visually-hidden">{isHere ? " (connected)" : " (away)"}</span>
    </span>
  );
}

/** One line over the board: who is playing, and how many watch. */
export function Members({ room, mark }: RoomProps) {
  const view = room.view.value;
  if (view === null) return null;
  const watching = view.people.filter(
    ({ id, away_since }) => away_since === null && view.seats.every(({ member }) => member !== id),
  );
  return (
    <ul class="members" aria-label="Who is here" aria-live="polite">
      {view.seats.map(({ colour, member }) => {
        const person = room.person(member);
        return (
          person && (
            <li key={colour} class={member === room.member.value ? "own" : undefined}>
              {mark(colour)}
              <span class="visually-hidden">{colour}: </span>
              <Presence person={person} />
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
  );
}
