/** The last games that were finished in this browser, and the way to open a friend's link. */

import { useEffect, useState } from "preact/hooks";
import { gameFragment } from "../net/links";
import type { LocalPlay } from "../net/localPlay";
import { MOST_KEPT, type PastGame, pastGames } from "../storage/pastGames";
import { Button } from "./controls";
import { PastGameRow } from "./PastGameRow";
import { TextEntry } from "./Sharing";
import { download } from "./saving";
import { t } from "./text";

interface Props {
  readonly local: LocalPlay;
  readonly fileStem: string;
  readonly onOpened?: () => void;
  /** If the game has a review. */
  readonly onReview?: () => void;
}

export function PastGames({ local, fileStem, onOpened, onReview }: Props) {
  const [games, setGames] = useState<readonly PastGame[] | null>(null);
  const latest = gameFragment.value;
  useEffect(() => void pastGames(local.game).then(setGames), [latest]);

  const open = async (link: string, then?: () => void) => {
    const query = { type: "open-link", link };
    if (await local.openFor(query)) then?.();
  };
  const save = async (link: string) => {
    const query = { type: "link-as-file", link };
    const file = (await local.store.ask(query, "exported")) as { readonly text: string } | null;
    if (file) download(fileStem, file.text);
  };

  return (
    <>
      {games?.length === 0 && <p class="note">{t("past-none-yet", { most: MOST_KEPT })}</p>}
      <ul class="past-games">
        {games?.map(({ id, at, summary, fragment }) => {
          const button = (verb: string, run: () => unknown) => (
            <Button data-single aria-describedby={`past-${id}`} onClick={run}>
              {verb}
            </Button>
          );
          return (
            <PastGameRow key={id} id={`past-${id}`} {...{ at, summary }}>
              {onReview && button(t("label-review"), () => open(fragment, onReview))}
              {button(t("label-replay"), () => open(fragment, onOpened))}
              {button(t("label-save"), () => save(fragment))}
            </PastGameRow>
          );
        })}
      </ul>
      <TextEntry
        label={t("past-friends-link")}
        verb={t("past-open-link")}
        onSubmit={(link) => open(link, onOpened)}
      />
    </>
  );
}
