import { mdiHistory } from "@mdi/js";
import { Button } from "../../shell/controls";
import { Figures } from "../../shell/Figures";
import { FileLoader } from "../../shell/files";
import { ClearingNote, CopySaver, SaveButton } from "../../shell/saving";
import { say, t } from "../../shell/text";
import { showPage } from "../controls";
import { FILE_STEM, local, store } from "../table";

/** The wins so far, and the game as a file. */
export function RecordsPage() {
  const view = store.step.value?.local;
  if (!local || !view) return null;
  const rows = view.tallies.map(({ name, games, wins }) => [say(name), games, wins] as const);
  const online = view.online.wins + view.online.losses;
  const counted = [t("label-games"), t("label-wins")];
  return (
    <>
      <h3>{t("ludo-records-wins")}</h3>
      {rows.length + online === 0 && <p class="note">{t("ludo-records-none")}</p>}
      {rows.length > 0 && <Figures headings={[t("label-player"), ...counted]} rows={rows} />}
      {online > 0 && (
        <Figures
          headings={[t("ludo-records-online"), ...counted]}
          rows={[[t("ludo-records-against-people"), online, view.online.wins]]}
        />
      )}
      <Button icon={mdiHistory} onClick={() => showPage("past")}>
        {t("label-past-games")}
      </Button>
      <h3>{t("ludo-records-save")}</h3>
      <p class="note">{t("ludo-records-seed-note")}</p>
      <ClearingNote />
      <SaveButton store={store} stem={FILE_STEM} />
      <CopySaver stem={FILE_STEM} local={local} />
      <h3>{t("ludo-records-load")}</h3>
      <FileLoader local={local} largest={view.largest_file} onLoaded={() => showPage(null)} />
    </>
  );
}
