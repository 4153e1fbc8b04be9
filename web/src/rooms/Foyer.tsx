import { mdiChevronLeft } from "@mdi/js";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { RoomCommand, RoomView } from "../generated/online";
import { Button, Glyph } from "../shell/controls";
import { remark } from "../shell/remark";
import { TextEntry } from "../shell/Sharing";
import { recall } from "../storage/localSettings";
import type { Door, RoomClient } from "./client";
import type { Listing } from "./directory";
import { Entrance } from "./Entrance";
import { Invitation } from "./Invitation";
import { Rename } from "./RoomPage";
import { type Furnishing, Seats } from "./Seats";
import { GAME_TITLE } from "./title";

const DAY_MS = 86_400_000;

interface Props extends Furnishing {
  /** How an abandoned seat fares. */
  readonly fate: string;
  /** The game's settings. */
  readonly children: ComponentChildren;
}

/** Whether the page shows the door or the lobby, and not a game. */
export function isInFoyer(client: RoomClient): boolean {
  return client.door.value !== null || client.room.value?.phase === "lobby";
}

/** All that comes before a game: the way in, and then the lobby. */
export function Foyer(props: Props) {
  const { client } = props;
  const [door, room] = [client.door.value, client.room.value];
  const heading = useRef<HTMLHeadingElement>(null);
  const isLobby = door === null;

  // What had the focus, the name's field or the board, has just left the page.
  useEffect(() => {
    if (isLobby) heading.current?.focus();
  }, [isLobby]);

  return (
    <main class={`foyer ${door ? "door" : "lobby"}`} aria-busy={!door && client.isBusy.value}>
      <header>
        <a class="button quiet icon-only" href="/" aria-label="All games" title="All games">
          <Glyph path={mdiChevronLeft} />
        </a>
        <h1 ref={heading} tabIndex={-1}>
          {GAME_TITLE} <span>online</span>
        </h1>
      </header>
      {door ? <Doorway client={client} door={door} /> : room && <Lobby room={room} {...props} />}
    </main>
  );
}

function Doorway({ client, door }: { readonly client: RoomClient; readonly door: Door }) {
  const panel = useRef<HTMLElement>(null);
  const listing = client.listing.value;
  useEffect(() => {
    if (door.state === "naming") panel.current?.querySelector("input")?.focus();
  }, [door]);

  if (door.state === "knocking") return <p class="note">Joining room {client.code}…</p>;
  if (door.state === "shut") {
    return (
      <section class="panel">
        <h2>This room has closed</h2>
        <Entrance games={listing ? [[listing.game, "Make a room"]] : []} problem={door.problem} />
      </section>
    );
  }
  return (
    <section ref={panel} class="panel">
      <h2>
        Room <span class="code">{client.code}</span>
      </h2>
      <p class="note">{listing && welcome(listing)}</p>
      <TextEntry
        label="Your name"
        verb="Enter"
        isPrimary
        initial={recall("name") ?? ""}
        onSubmit={(name) => client.enter(name)}
      />
      <p class="error" role="alert">
        {door.problem}
      </p>
    </section>
  );
}

function welcome({ host, phase, seats }: Listing): string {
  if (host === null) return "You are the first here, so you will be the host.";
  if (phase !== "lobby") return `${host}’s game has begun. Come in and watch.`;
  const hasSeat = seats.some(({ name }) => name === null);
  return `${host} is the host. ${hasSeat ? "There is a seat for you." : "Come in and watch."}`;
}

function Lobby({ room, fate, children, ...furnishing }: Props & { readonly room: RoomView }) {
  const { client } = furnishing;
  const isHost = client.isHost.value;
  const host = client.person(room.host)?.name;
  const said = remark.value;
  const hasSeat = room.seats.some(({ member }) => member === null);
  const maySit = client.seat.value === null && hasSeat;
  const ready = hasSeat ? "Start when everyone is seated." : "Every seat is taken.";
  const next = isHost ? ready : `Waiting for ${host} to start.`;
  const advice = maySit ? "Take a seat, or stay and watch." : (room.obstacle ?? next);

  // "The link is copied" has had its day once the friend is seated.
  useLayoutEffect(() => {
    if (remark.peek()?.isError === false) remark.value = null;
  }, [advice]);

  return (
    <>
      <div class="panel inviting">
        <Invitation client={client} />
      </div>
      <section class="panel seating" aria-label="Players">
        <h2>Players</h2>
        <Seats room={room} {...furnishing} />
        <p class={said?.isError ? "next error" : "next"} role="status">
          {said?.text ?? advice}
        </p>
        {isHost && (
          <Button
            look="primary"
            data-large
            isOff={room.obstacle !== null}
            onClick={() => client.tell<RoomCommand>({ type: "start" })}
          >
            Start game
          </Button>
        )}
        <Rename client={client} />
      </section>
      <section class="panel terms" aria-label="Settings">
        <h2>Settings {!isHost && <small>{host} picks these.</small>}</h2>
        {children}
        <small class="fate">
          {fate} A game that is left idle is kept for {client.patience.game / DAY_MS} days.
        </small>
      </section>
    </>
  );
}
