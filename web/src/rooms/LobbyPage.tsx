import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { RoomView } from "../generated/protocol";
import { Button, HomeLink } from "../shell/controls";
import { LanguageSwitch } from "../shell/LanguageSwitch";
import { remark } from "../shell/remark";
import { TextEntry } from "../shell/Sharing";
import { fillSlot, SLOT } from "../shell/slot";
import { message, say, t } from "../shell/text";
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
  closed: "entry-closed",
  moved: "entry-moved",
  removed: "entry-removed",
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
          {GAME_TITLE} <span>{t("lobby-online")}</span>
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

  if (entry.state === "joining")
    return <p class="note">{t("entry-joining", { code: room.code })}</p>;
  if (entry.state !== "naming") {
    return (
      <Outside title={t(ENDINGS[entry.state])} problem={entry.problem}>
        {entry.state === "moved" ? (
          <>
            <p class="note">{t("moving-back")}</p>
            <Button onClick={() => room.askForName()}>{t("entry-as-another")}</Button>
          </>
        ) : (
          <Entrance games={listing ? [[listing.game, t("entrance-make")]] : []} />
        )}
      </Outside>
    );
  }
  return (
    <section ref={panel} class="stack panel">
      <h2>{fillSlot(t("entry-heading", { code: SLOT }), <span class="code">{room.code}</span>)}</h2>
      <p class="note">{listing && welcome(listing)}</p>
      <TextEntry
        label={t("naming-field")}
        verb={t("entry-enter")}
        isPrimary
        initial={localSettings.get("name") ?? ""}
        onSubmit={(name) => room.enter(name)}
      />
      <p class="error" role="alert">
        {entry.problem && say(entry.problem)}
      </p>
      <LanguageSwitch />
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
  if (host === null) return t("entry-first");
  if (phase === "over") return t("entry-game-over", { host });
  if (phase !== "lobby") return t("entry-game-begun", { host });
  const hasSeat = seats.some(({ name }) => name === null);
  return t(hasSeat ? "entry-has-seat" : "entry-has-no-seat", { host });
}

function Lobby({ view, children, ...roomProps }: Props & { readonly view: RoomView }) {
  const { room } = roomProps;
  const isHost = room.isHost.value;
  const host = room.person(view.host)?.name ?? "";
  const said = remark.value;
  const isWaiting = room.store.waiting.value.length > 0;
  const hasSeat = view.seats.some(({ member }) => member === null);
  const maySit = room.seat.value === null && hasSeat;
  const ready = message(hasSeat ? "lobby-start-when-seated" : "lobby-seats-taken");
  const next = isHost ? ready : message("lobby-awaits-host", { host });
  const advice = maySit ? message("lobby-take-a-seat") : (view.obstacle ?? next);

  // "The link is copied" is out of date once the friend is seated.
  useLayoutEffect(() => {
    if (remark.peek()?.isError === false) remark.value = null;
  }, [JSON.stringify(advice)]);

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
      <section class="stack panel seating" aria-label={t("lobby-players")}>
        <h2>{t("lobby-players")}</h2>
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
            {t("lobby-start")}
          </Button>
        )}
        {view.days_a_move !== null && <NotifySetting room={room} />}
        <div class="row own-place">
          <Rename room={room} />
          <MoveDevice room={room} />
          <LanguageSwitch />
        </div>
      </section>
      {view.games > 0 && (
        <section class="stack panel history" aria-label={t("label-score")}>
          <h2>{t("label-score")}</h2>
          <HistoryPage {...roomProps} />
        </section>
      )}
      <section class="stack panel terms" aria-label={t("lobby-settings")}>
        <h2>
          {t("lobby-settings")} {!isHost && <small>{t("lobby-host-picks", { host })}</small>}
        </h2>
        <PaceSettings view={view} {...roomProps} />
        {children}
        <small class="absence-note">
          {absenceNoteOf(view, roomProps)}{" "}
          {view.games === 0 && t("lobby-kept", { days: room.patience.game / DAY_MS })}
        </small>
      </section>
    </>
  );
}
