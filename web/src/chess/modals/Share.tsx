import { LinkButton, LinkNote } from "../../shell/LinkButton";
import { t } from "../../shell/text";
import { facing, ownSide, purpose, shownActions } from "../state";
import { local, store } from "../table";

const PLACE = { game: "chess", store } as const;

export function Share() {
  const side = facing.value;
  if (purpose.value === "analysis" || purpose.value === "editor") {
    const query = { type: "share-position", actions: shownActions.value };
    return (
      <div class="menu">
        <LinkButton {...PLACE} what="position-link" query={query} />
        <LinkNote />
      </div>
    );
  }
  return (
    <div class="menu">
      <h3>{t("challenge-game")}</h3>
      <LinkButton {...PLACE} what="game-link" query={{ type: "share-game", side }} />
      {local && purpose.value !== "practice" && (
        <>
          <h3>{ownSide.value ? t("challenge-own-army") : t("challenge-army", { side })}</h3>
          <ChallengeButton side={side} />
        </>
      )}
      <LinkNote />
    </div>
  );
}

export function ChallengeButton({ side }: { readonly side: string }) {
  return (
    <>
      <p class="note">{t("challenge-note")}</p>
      <LinkButton {...PLACE} what="challenge" query={{ type: "share-challenge", side }} />
    </>
  );
}
