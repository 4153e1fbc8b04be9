import type { ComponentChildren } from "preact";
import type { Person, RoomCommand, RoomView, Seat } from "../generated/online";
import { Button, Select } from "../shell/controls";
import type { RoomClient } from "./client";
import { Presence } from "./Presence";

type Bot = NonNullable<Seat["bot"]>;

/** What a game tells the parts that every room shares. */
export interface Furnishing {
  readonly client: RoomClient;
  /** A seat's colour, as the game draws it. */
  readonly mark: (colour: string) => ComponentChildren;
  /** Each bot with its name. A game that has any lets its seats change hands during play. */
  readonly bots: readonly (readonly [Bot, string])[];
  /** What a saved game's file name starts with. */
  readonly fileStem: string;
}

type Props = Furnishing & { readonly room: RoomView };

export function Seats(props: Props) {
  const { client, room } = props;
  const isInUse = (seat: Seat) => room.phase === "lobby" || seat.member !== null || seat.bot;
  const watchers = room.people.filter(
    ({ id, is_gone }) => !is_gone && room.seats.every(({ member }) => member !== id),
  );
  return (
    <>
      <ul class="seats" aria-label="Seats">
        {room.seats.filter(isInUse).map((seat) => (
          <SeatRow key={seat.colour} seat={seat} {...props} />
        ))}
      </ul>
      {watchers.length > 0 && (
        <div class="watchers">
          <small>Watching</small>
          <ul aria-label="Watching">
            {watchers.map((person) => (
              <li key={person.id}>
                <Name client={client} person={person} />
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}

function Name({ client, person }: { readonly client: RoomClient; readonly person: Person }) {
  const roles = [
    person.id === client.member.value && "you",
    person.id === client.room.value?.host && "host",
  ].filter(Boolean);
  return (
    <span class="person">
      <Presence person={person} /> {roles.length > 0 && <small>{roles.join(", ")}</small>}
    </span>
  );
}

function SeatRow({ seat, client, room, mark, bots }: Props & { readonly seat: Seat }) {
  const { colour } = seat;
  const title = colour.charAt(0).toUpperCase() + colour.slice(1);
  const person = client.person(seat.member);
  const isLobby = room.phase === "lobby";
  const isOwn = client.seat.value === colour;
  const canChange = isLobby || bots.length > 0;
  const canSit = !person && (room.phase !== "playing" || client.seat.value === null);
  const picksBot = client.isHost.value && !person && bots.length > 0;
  const tell = (command: RoomCommand) => () => client.tell(command);

  // One button changes its words, and so keeps the focus.
  let deed: readonly [string, RoomCommand] | null = null;
  if (isOwn) deed = [isLobby ? "Stand up" : "Give up seat", { type: "stand" }];
  else if (canSit) deed = ["Sit here", { type: "sit", colour }];
  else if (person && client.isHost.value) {
    deed = ["Unseat", { type: "fill-seat", colour, bot: null }];
  }

  return (
    <li class={isOwn ? "own" : undefined}>
      {mark(colour)}
      <div>
        <small>
          {title}
          {person?.is_gone && bots.length > 0 && room.phase === "playing" && ": a bot stands in"}
        </small>
        {person && <Name client={client} person={person} />}
        {picksBot && (
          <Select<Bot | "">
            label={`${title}’s bot`}
            choices={isLobby ? [["", "No bot"], ...bots] : bots}
            value={seat.bot ?? ""}
            onChange={(bot) => tell({ type: "fill-seat", colour, bot: bot || null })()}
          />
        )}
        {!person && !picksBot && (
          <span class="vacant">{bots.find(([bot]) => bot === seat.bot)?.[1] ?? "Empty"}</span>
        )}
      </div>
      {canChange && deed && (
        <Button
          look={!person && client.seat.value === null ? "primary" : undefined}
          aria-label={`${deed[0]}: ${title}`}
          onClick={tell(deed[1])}
        >
          {deed[0]}
        </Button>
      )}
    </li>
  );
}
