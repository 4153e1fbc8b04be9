import type { ComponentChildren } from "preact";
import type { Message, RoomView, Seat } from "../generated/protocol";
import type { FillSeat, RoomCommand } from "../generated/rooms";
import { Button, Select } from "../shell/controls";
import { message, say, type Text, t } from "../shell/text";
import { Name } from "./Name";
import { seatName } from "./people";
import type { Room } from "./room";
import { Watchers } from "./Watchers";

type Bot = NonNullable<FillSeat["bot"]>;

/** What a game tells the parts that every room shares. */
export interface RoomProps {
  readonly room: Room;
  /** A seat's colour, as the game draws it. */
  readonly mark: (colour: string) => ComponentChildren;
  /** Each bot with its name. A game that has any lets its seats change hands during play. */
  readonly bots: readonly (readonly [Bot, Text])[];
  readonly hasDraws: boolean;
  readonly hasReview: boolean;
  /** What a saved game's file name starts with. */
  readonly fileStem: string;
  /** What becomes of the seat of a player who has lost the connection. */
  readonly absenceNote: Text;
}

type Props = RoomProps & { readonly view: RoomView };

export function Seats(props: Props) {
  const { room, view } = props;
  const isInUse = (seat: Seat) => view.phase === "lobby" || seat.member !== null || seat.bot;
  return (
    <>
      <ul class="seats" aria-label={t("seats-list")}>
        {view.seats.filter(isInUse).map((seat) => (
          <SeatRow key={seat.colour} seat={seat} {...props} />
        ))}
      </ul>
      <Watchers room={room} view={view} />
    </>
  );
}

function SeatRow({ seat, room, view, mark, ...props }: Props & { readonly seat: Seat }) {
  const bots = props.bots.map(([bot, name]) => [bot, say(name)] as const);
  const { colour } = seat;
  const title = seatName(colour);
  const person = room.person(seat.member);
  const hasStandIn = person?.is_absent && bots.length > 0 && view.phase === "playing";
  const isLobby = view.phase === "lobby";
  const isOwn = room.seat.value === colour;
  const canChange = isLobby || bots.length > 0;
  const canSit = !person && (view.phase !== "playing" || room.seat.value === null);
  const picksBot = room.isHost.value && !person && bots.length > 0;

  // One button changes its words, and so keeps the focus.
  let action: readonly [Message, RoomCommand] | null = null;
  if (isOwn) action = [message("seat-give-up"), { type: "stand" }];
  else if (canSit) action = [message("seat-sit"), { type: "sit", colour }];
  else if (person && room.isHost.value) {
    action = [message("seat-unseat"), { type: "fill-seat", colour, bot: null }];
  }

  return (
    <li class={`card media ${isOwn ? "own" : ""}`}>
      {mark(colour)}
      <div>
        <small>{hasStandIn ? t("seat-has-stand-in", { seat: title }) : say(title)}</small>
        {person && <Name room={room} person={person} />}
        {picksBot && (
          <Select<Bot | "">
            label={t("seat-bot", { seat: title })}
            choices={isLobby ? [["", t("seat-empty")], ...bots] : bots}
            value={(seat.bot ?? "") as Bot | ""}
            onChange={(bot) => room.store.tell({ type: "fill-seat", colour, bot: bot || null })}
          />
        )}
        {!person && !picksBot && (
          <span class="vacant">
            {bots.find(([bot]) => bot === seat.bot)?.[1] ?? t("seat-empty")}
          </span>
        )}
      </div>
      {canChange && action && (
        <Button
          look={!person && room.seat.value === null ? "primary" : undefined}
          aria-label={t("seat-action", { action: action[0], seat: title })}
          onClick={() => room.store.tell(action[1])}
        >
          {say(action[0])}
        </Button>
      )}
    </li>
  );
}
