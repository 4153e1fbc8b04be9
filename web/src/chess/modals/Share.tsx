import { LinkButton, LinkNote } from "../../shell/LinkButton";
import { PastGames } from "../../shell/PastGames";
import { capitalised } from "../../shell/text";
import { facing, ownSide, purpose, shownActions } from "../state";
import { openReview, welcome } from "../study/opening";
import { FILE_STEM, local, store } from "../table";

const PLACE = { game: "chess", store } as const;

export function Share() {
  const side = facing.value;
  if (purpose.value === "analysis" || purpose.value === "editor") {
    const query = { type: "share-position", actions: shownActions.value };
    return (
      <div class="menu">
        <LinkButton {...PLACE} what="position link" query={query} />
        <LinkNote />
      </div>
    );
  }
  return (
    <div class="menu">
      <h3>This game, to replay and review</h3>
      <LinkButton {...PLACE} what="game link" query={{ type: "share-game", side }} />
      {local && purpose.value !== "practice" && (
        <>
          <h3>{ownSide.value ? "Your" : `${capitalised(side)}’s`} army, as a challenge</h3>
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
      <p class="note">In a challenge, the AI plays this army against your friend’s draft.</p>
      <LinkButton {...PLACE} what="challenge" query={{ type: "share-challenge", side }} />
    </>
  );
}

export function PastGamesPage() {
  if (!local) return null;
  return <PastGames local={local} fileStem={FILE_STEM} onOpened={welcome} onReview={openReview} />;
}
