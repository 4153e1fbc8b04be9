/** What a room remembers: its score, and its past games. */

import { mdiDownload, mdiHistory } from "@mdi/js";
import { useState } from "preact/hooks";
import type { RoomView } from "../generated/protocol";
import { Button } from "../shell/controls";
import { Figures } from "../shell/Figures";
import { reveal } from "../shell/focus";
import { saveAs } from "../shell/saving";
import { t } from "../shell/text";
import { pointsOf } from "./people";
import { RoomGames } from "./RoomGames";
import type { Room } from "./room";
import type { RoomProps } from "./Seats";

export function HistoryPage(props: RoomProps) {
  const { room } = props;
  const [isListing, setListing] = useState(false);
  const view = room.view.value;
  if (view === null) return null;
  if (view.games === 0) return <p class="note">{t("history-empty")}</p>;

  const saveStandings = async () => {
    const file = await room.store.ask({ type: "export-standings" }, "exported");
    const { text } = (file ?? {}) as { readonly text?: string };
    if (text) saveAs(`standings-${room.code}`, "csv", new Blob([text], { type: "text/csv" }));
  };
  return (
    <>
      <Standings view={view} {...props} />
      <div class="halves">
        <Button icon={mdiHistory} aria-expanded={isListing} onClick={() => setListing(!isListing)}>
          {t("label-past-games")}
        </Button>
        <Button icon={mdiDownload} isOff={view.standings.length === 0} onClick={saveStandings}>
          {t("standings-save")}
        </Button>
      </div>
      {isListing && <RoomGames key={`${view.games} ${view.phase}`} {...props} />}
      <small>{t("history-kept", { date: room.keptUntil, most: view.most_games })}</small>
      {view.people[0]?.id === room.member.value && <Deleting room={room} />}
    </>
  );
}

function Standings({ view, hasDraws }: RoomProps & { readonly view: RoomView }) {
  if (view.standings.length === 0) return <p class="note">{t("history-no-score")}</p>;
  const rows = view.standings.map((score) => {
    const { member, name, games, wins, draws } = score;
    const figures = hasDraws ? [wins, draws, games - wins - draws, pointsOf(score)] : [games, wins];
    return [<bdi key={member}>{name}</bdi>, ...figures] as const;
  });
  const headings = hasDraws
    ? [t("standings-won"), t("standings-drawn"), t("standings-lost"), t("standings-points")]
    : [t("label-games"), t("label-wins")];
  return (
    <div class="standings">
      <Figures headings={[t("label-player"), ...headings]} rows={rows} />
    </div>
  );
}

function Deleting({ room }: { readonly room: Room }) {
  const [isAsking, setAsking] = useState(false);
  // One button changes its words, so a second press in its place only takes the question back.
  return (
    <div ref={isAsking ? reveal : undefined} class="halves deleting">
      <Button key="ask" look={isAsking ? undefined : "quiet"} onClick={() => setAsking(!isAsking)}>
        {t(isAsking ? "label-cancel" : "deleting-ask")}
      </Button>
      {isAsking && (
        <>
          <Button look="danger" onClick={() => room.store.tell({ type: "erase-room" })}>
            {t("deleting-confirm")}
          </Button>
          <p role="alert">{t("history-deleting")}</p>
        </>
      )}
    </div>
  );
}
