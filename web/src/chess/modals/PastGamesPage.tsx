import { Figures } from "../../shell/Figures";
import { PastGames } from "../../shell/PastGames";
import { t } from "../../shell/text";
import { guide, localView } from "../state";
import { openReview, welcome } from "../study/opening";
import { FILE_STEM, local } from "../table";

export function PastGamesPage() {
  if (!local) return null;
  return (
    <>
      <Results />
      <PastGames local={local} fileStem={FILE_STEM} onOpened={welcome} onReview={openReview} />
    </>
  );
}

/** The wins, draws and losses so far. */
function Results() {
  const { tallies = [], online } = localView.value ?? {};
  const { hard_skill, most_skill } = guide.value.limits;
  const outcomes = [t("label-wins"), t("results-draws"), t("results-losses")];
  const rows = tallies.map(
    ({ level, wins, draws, losses }) => [t("level-name", { level }), wins, draws, losses] as const,
  );
  return (
    <>
      <Figures headings={[t("results-level"), ...outcomes]} rows={rows} />
      <p class="note">{t("results-skill-note", { hard: hard_skill, most: most_skill })}</p>
      {online && online.wins + online.draws + online.losses > 0 && (
        <Figures
          headings={[t("results-online"), ...outcomes]}
          rows={[[t("results-people"), online.wins, online.draws, online.losses]]}
        />
      )}
    </>
  );
}
