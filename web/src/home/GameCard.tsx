import type { GameName } from "../net/backend";
import { addressOf } from "../net/exported";
import { t } from "../shell/text";
import blast from "./blast.webp";
import blasts from "./blasts.webp";
import ludo from "./ludo.webp";
import { progress } from "./progress";

/** `make pictures` takes these. */
const CARDS = {
  ludo: { name: "Ludo Loop", still: ludo, moving: null },
  chess: { name: "Point Draft Chess", still: blast, moving: blasts },
};

export function GameCard({ game }: { readonly game: GameName }) {
  const { name, still, moving } = CARDS[game];
  const isUnfinished = progress.value.isUnfinished[game];
  return (
    <a class={`panel game ${game}`} href={addressOf(game)}>
      <picture>
        {moving && <source srcset={moving} media="(prefers-reduced-motion: no-preference)" />}
        <img src={still} alt="" />
      </picture>
      <h2>{name}</h2>
      <p>{t("home-pitch", { game })}</p>
      <span class="play">{t(isUnfinished ? "home-continue-game" : "home-play", { game })}</span>
    </a>
  );
}
