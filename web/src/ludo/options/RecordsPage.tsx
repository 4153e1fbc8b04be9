import { mdiHistory } from "@mdi/js";
import { Button } from "../../shell/controls";
import { Figures } from "../../shell/Figures";
import { FileLoader } from "../../shell/files";
import { ClearingNote, CopySaver, SaveButton } from "../../shell/saving";
import { say } from "../../shell/text";
import { showPage } from "../controls";
import { FILE_STEM, local, store } from "../table";

/** The wins so far, and the game as a file. */
export function RecordsPage() {
  const view = store.step.value?.local;
  if (!local || !view) return null;
  const rows = view.tallies.map(({ name, games, wins }) => [say(name), games, wins] as const);
  const online = view.online.wins + view.online.losses;
  return (
    <>
      <h3>Wins</h3>
      {rows.length + online === 0 && (
        <p class="note">No game has been finished in this browser yet.</p>
      )}
      {rows.length > 0 && <Figures headings={["Player", "Games", "Wins"]} rows={rows} />}
      {online > 0 && (
        <Figures
          headings={["Online", "Games", "Wins"]}
          rows={[["Against people", online, view.online.wins]]}
        />
      )}
      <Button icon={mdiHistory} onClick={() => showPage("past")}>
        Past games
      </Button>
      <h3>Save</h3>
      <p class="note">The file holds the seed, so whoever reads it can tell the rolls to come.</p>
      <ClearingNote />
      <SaveButton store={store} stem={FILE_STEM} />
      <CopySaver stem={FILE_STEM} local={local} />
      <h3>Load</h3>
      <FileLoader local={local} largest={view.largest_file} onLoaded={() => showPage(null)} />
    </>
  );
}
