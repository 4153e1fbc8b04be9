import { signal } from "@preact/signals";
import { GAMES } from "../net/backend";
import { hasServer } from "../net/exported";
import { roomCode } from "../rooms/directory";
import { Entrance } from "../rooms/Entrance";
import { ReturnLinks } from "../rooms/ReturnLinks";
import { LanguageSwitch } from "../shell/LanguageSwitch";
import { t } from "../shell/text";
import { GameCard } from "./GameCard";
import { placeOfWhatsNext } from "./progress";
import { WhatsNext } from "./WhatsNext";

const isStoredOffline = signal(false);
void globalThis.exported?.isStoredOffline?.then((isStored) => {
  isStoredOffline.value = isStored;
});

export function Home() {
  const place = placeOfWhatsNext();
  return (
    <>
      <header>
        <h1>Parlour</h1>
        <p>{t("home-tagline")}</p>
      </header>
      <div id="your-rooms">
        {roomCode && <NoSuchRoom />}
        <ReturnLinks />
      </div>
      {place === "first" && <WhatsNext />}
      <nav aria-label={t("home-games")}>
        {GAMES.map((game) => (
          <GameCard key={game} game={game} />
        ))}
      </nav>
      <section class="panel online" aria-labelledby="online">
        <h2 id="online">{t("home-online")}</h2>
        <p>{t("home-online-note")}</p>
        <Entrance games={GAMES.map((game) => [game, t("home-new-room", { game })])} />
      </section>
      {place === "last" && <WhatsNext />}
      <footer>
        <LanguageSwitch />
        {isStoredOffline.value && <span>{t("home-offline")}</span>}
        {!hasServer && (
          <a class="licences" href="?licences">
            {t("home-licences")}
          </a>
        )}
      </footer>
    </>
  );
}

/** The server sends this page for a room's link only if there is no such room. */
function NoSuchRoom() {
  return (
    <p class="panel no-such-room" role="alert">
      {t("home-no-such-room")} <a href="#online">{t("home-try-a-code")}</a>
    </p>
  );
}
