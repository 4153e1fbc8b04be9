import { useEffect, useState } from "preact/hooks";
import type { ListedGame } from "../generated/rooms";
import { linkAsFile } from "../net/linkAsFile";
import { linkTo, REVIEW_MARK } from "../net/links";
import { Button } from "../shell/controls";
import { PastGameRow } from "../shell/PastGameRow";
import { showRefusal } from "../shell/remark";
import { download } from "../shell/saving";
import { t } from "../shell/text";
import type { RoomProps } from "./Seats";

/** A room's past games, a page at a time. Each opens in another tab, so that the seat is kept. */
export function RoomGames({ room, fileStem, hasReview }: RoomProps) {
  const [games, setGames] = useState<readonly ListedGame[]>([]);
  const { games: count = 0, most_games: most = 0 } = room.view.value ?? {};
  const listMore = async () => {
    const before = games.at(-1)?.number ?? null;
    const listed = await room.store.ask({ type: "list-games", before }, "games-listed");
    if (listed) setGames([...games, ...listed.games]);
  };
  useEffect(() => void listMore(), []);

  const save = async (link: string) => {
    const outcome = await linkAsFile(room.game, link);
    if ("answer" in outcome) download(fileStem, outcome.answer.text);
    else showRefusal(outcome);
  };
  return (
    <>
      <ul class="past-games">
        {games.map(({ number, at, summary, fragment }) => {
          const id = `room-game-${number}`;
          const link = (verb: string, hash: string) => (
            <a
              class="button"
              href={linkTo(room.game, hash)}
              target="_blank"
              rel="noopener"
              aria-describedby={id}
            >
              {verb}
            </a>
          );
          return (
            <PastGameRow key={number} {...{ id, at, summary }}>
              {fragment === null ? (
                <small>{t("history-no-link")}</small>
              ) : (
                <>
                  {hasReview && link(t("label-review"), fragment + REVIEW_MARK)}
                  {link(t("label-replay"), fragment)}
                  <Button data-single aria-describedby={id} onClick={() => save(fragment)}>
                    {t("label-save")}
                  </Button>
                </>
              )}
            </PastGameRow>
          );
        })}
      </ul>
      {games.length < Math.min(count, most) && (
        <Button look="quiet" onClick={listMore}>
          {t("history-more")}
        </Button>
      )}
    </>
  );
}
