import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { RoomView } from "../generated/protocol";
import { Button, HomeLink } from "../shell/controls";
import { remark } from "../shell/remark";
import { TextEntry } from "../shell/Sharing";
import { message, say } from "../shell/text";
import { localSettings } from "../storage/localSettings";
import type { Listing } from "./directory";
import { Entrance } from "./Entrance";
import { HistoryPage } from "./HistoryPage";
import { IdleBanner } from "./IdleWarning";
import { Invitation } from "./Invitation";
import { MoveDevice } from "./MoveDevice";
import { NotifySetting } from "./NotifySetting";
import { absenceNoteOf, PaceSettings } from "./PaceSettings";
import { Rename } from "./RoomPage";
import type { Entry, Room } from "./room";
import { type RoomProps, Seats } from "./Seats";
import { GAME_TITLE } from "./title";
import { WaitNote } from "./WaitNote";

const DAY_MS = 86_400_000;

const ENDINGS = {
  closed: "This room has closed",
  moved: "You changed device",
  removed: "You are no longer in this room",
};

interface Props extends RoomProps {
  /** The game's settings. */
  readonly children: ComponentChildren;
}

/** All that comes before a game: the way in, and then the lobby. */
export function LobbyPage(props: Props) {
  const { room } = props;
  const [entry, view] = [room.entry.value, room.view.value];
  const heading = useRef<HTMLHeadingElement>(null);
  const isLobby = entry === null;

  // What had the focus, the name's field or the board, has just left the page.
  useEffect(() => {
    if (isLobby) heading.current?.focus();
  }, [isLobby]);

  return (
    <main
      class={`lobby-page ${entry ? "joining" : "lobby"}`}
      aria-busy={!entry && room.store.isBusy.value}
    >
      <header>
        <HomeLink />
        <h1 ref={heading} tabIndex={-1}>
          {GAME_TITLE} <span>online</span>
        </h1>
      </header>
      {entry ? <EntryPanel room={room} entry={entry} /> : view && <Lobby view={view} {...props} />}
    </main>
  );
}

function EntryPanel({ room, entry }: { readonly room: Room; readonly entry: Entry }) {
  const panel = useRef<HTMLElement>(null);
  const listing = room.listing.value;
  useEffect(() => {
    if (entry.state === "naming") panel.current?.querySelector("input")?.focus();
  }, [entry]);

  if (entry.state === "joining") return <p class="note">Joining room {room.code}…</p>;
  if (entry.state !== "naming") {
    return (
      <Outside title={ENDINGS[entry.state]} problem={entry.problem}>
        {entry.state === "moved" ? (
          <>
            <p class="note">{say(message("moving-back"))}</p>
            <Button onClick={() => room.askForName()}>Join as someone else</Button>
          </>
        ) : (
          <Entrance games={listing ? [[listing.game, "Make a room"]] : []} />
        )}
      </Outside>
    );
  }
  return (
    <section ref={panel} class="stack panel">
      <h2>
        Room <span class="code">{room.code}</span>
      </h2>
      <p class="note">{listing && welcome(listing)}</p>
      <TextEntry
        label="Your name"
        verb="Enter"
        isPrimary
        initial={localSettings.get("name") ?? ""}
        onSubmit={(name) => room.enter(name)}
      />
      <p class="error" role="alert">
        {entry.problem && say(entry.problem)}
      </p>
    </section>
  );
}

interface OutsideProps extends Pick<Entry, "problem"> {
  readonly title: string;
  /** The ways on. */
  readonly children: ComponentChildren;
}

function Outside({ title, problem, children }: OutsideProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  // The page that it replaces may have been scrolled, and has taken the focus with it.
  useLayoutEffect(() => {
    heading.current?.focus();
    scrollTo(0, 0);
  }, []);
  return (
    <section class="stack panel">
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      <p class="error" role="alert">
        {problem && say(problem)}
      </p>
      {children}
    </section>
  );
}

function welcome({ host, phase, seats }: Listing): string {
  if (host === null) return "You are the first here, so you will be the host.";
  if (phase === "over") return `${host}’s game is over. Come in and see how it ended.`;
  if (phase !== "lobby") return `${host}’s game has begun. Come in and watch.`;
  const hasSeat = seats.some(({ name }) => name === null);
  return `${host} is the host. ${hasSeat ? "There is a seat for you." : "Come in and watch."}`;
}

function Lobby({ view, children, ...roomProps }: Props & { readonly view: RoomView }) {
  const { room } = roomProps;
  const isHost = room.isHost.value;
  const host = room.person(view.host)?.name;
  const said = remark.value;
  const isWaiting = room.store.waiting.value.length > 0;
  const hasSeat = view.seats.some(({ member }) => member === null);
  const maySit = room.seat.value === null && hasSeat;
  const ready = hasSeat ? "Start when everyone is seated." : "Every seat is taken.";
  const next = isHost ? ready : `Waiting for ${host} to start.`;
  const advice = maySit ? "Take a seat, or stay and watch." : say(view.obstacle ?? next);

  // "The link is copied" is out of date once the friend is seated.
  useLayoutEffect(() => {
    if (remark.peek()?.isError === false) remark.value = null;
  }, [advice]);

  return (
    <>
      <IdleBanner {...roomProps} />
      <div class="lobby-wait" aria-live="polite">
        <WaitNote {...roomProps}>
          {(wait) => wait && <p class="notice wait-banner">{wait.content}</p>}
        </WaitNote>
      </div>
      <div class="stack panel inviting">
        <Invitation room={room} />
      </div>
      <section class="stack panel seating" aria-label="Players">
        <h2>Players</h2>
        <Seats view={view} {...roomProps} />
        <p class={said?.isError ? "next error" : "next"} role="status">
          {say(isWaiting ? message("page-waiting") : (said?.text ?? advice))}
        </p>
        {isHost && (
          <Button
            look="primary"
            data-large
            isOff={view.obstacle !== null}
            onClick={() => room.store.tell({ type: "start" })}
          >
            Start game
          </Button>
        )}
        {view.days_a_move !== null && <NotifySetting room={room} />}
        <div class="row own-place">
          <Rename room={room} />
          <MoveDevice room={room} />
        </div>
      </section>
      {view.games > 0 && (
        <section class="stack panel history" aria-label="Score">
          <h2>Score</h2>
          <HistoryPage {...roomProps} />
        </section>
      )}
      <section class="stack panel terms" aria-label="Settings">
        <h2>Settings {!isHost && <small>{host} picks these.</small>}</h2>
        <PaceSettings view={view} {...roomProps} />
        {children}
        <small class="absence-note">
          {absenceNoteOf(view, roomProps)}{" "}
          {view.games === 0 && say(message("lobby-kept", { days: room.patience.game / DAY_MS }))}
        </small>
      </section>
    </>
  );
}
