/** The last games that were finished in this browser, and the way to open a friend's link. */

import { useEffect, useState } from "preact/hooks";
import { gameFragment } from "../net/links";
import type { LocalPlay } from "../net/localPlay";
import { type PastGame, pastGames } from "../storage/pastGames";
import { Button } from "./controls";
import { PastGameRow } from "./PastGameRow";
import { TextEntry } from "./Sharing";
import { download } from "./saving";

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
      {games?.length === 0 && <p class="note">Your last 50 finished games will be kept here.</p>}
      <ul class="past-games">
        {games?.map(({ id, at, summary, fragment }) => {
          const button = (verb: string, run: () => unknown) => (
            <Button data-single aria-describedby={`past-${id}`} onClick={run}>
              {verb}
            </Button>
          );
          return (
            <PastGameRow key={id} id={`past-${id}`} {...{ at, summary }}>
              {onReview && button("Review", () => open(fragment, onReview))}
              {button("Replay", () => open(fragment, onOpened))}
              {button("Save", () => save(fragment))}
            </PastGameRow>
          );
        })}
      </ul>
      <TextEntry label="A friend’s link" verb="Open" onSubmit={(link) => open(link, onOpened)} />
    </>
  );
}
