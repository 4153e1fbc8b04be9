import { mdiEyeOutline, mdiWifiOff } from "@mdi/js";
import type { Person } from "../generated/online";
import { Glyph } from "../shell/controls";
import type { Furnishing } from "./Seats";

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
export function Company({ client, mark }: Furnishing) {
  const room = client.room.value;
  if (room === null) return null;
  const watching = room.people.filter(
    ({ id, away_since }) => away_since === null && room.seats.every(({ member }) => member !== id),
  );
  return (
    <ul class="company" aria-label="Who is here" aria-live="polite">
      {room.seats.map(({ colour, member }) => {
        const person = client.person(member);
        return (
          person && (
            <li key={colour} class={member === client.member.value ? "own" : undefined}>
              {mark(colour)}
              <span class="visually-hidden">{colour}: </span>
              <Presence person={person} />
            </li>
          )
        );
      })}
      {watching.length > 0 && (
        <li
          class={`watching ${client.seat.value === null ? "own" : ""}`}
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
