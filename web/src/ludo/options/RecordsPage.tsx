import { Button } from "../../shell/controls";
import { FileLoader } from "../../shell/files";
import { ClearingNote, CopySaver, download } from "../../shell/saving";
import { say } from "../../shell/text";
import type { PageProps } from "./Options";

export const FILE_STEM = "ludo-loop";

/** The wins so far, and the game as a file. */
export function RecordsPage({ controls }: PageProps) {
  const { store, local } = controls.table;
  const view = store.step.value?.local;
  if (!local || !view) return null;
  return (
    <>
      <h3>Wins</h3>
      {view.tallies.length === 0 ? (
        <p class="note">No game has been finished in this browser yet.</p>
      ) : (
        <table class="figures">
          <thead>
            <tr>
              <th>Player</th>
              <th>Games</th>
              <th>Wins</th>
            </tr>
          </thead>
          <tbody>
            {view.tallies.map(({ name, games, wins }) => (
              <tr key={say(name)}>
                <th scope="row">{say(name)}</th>
                <td>{games}</td>
                <td>{wins}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <h3>Save</h3>
      <p class="note">The file holds the seed, so whoever reads it can tell the rolls to come.</p>
      <ClearingNote />
      <SaveButton controls={controls} />
      <CopySaver
        stem={FILE_STEM}
        local={local}
        sharedFile={() => store.ask({ type: "export-file", is_shared: true }, "exported")}
      />
      <h3>Load</h3>
      <FileLoader local={local} largest={view.largest_file} onLoaded={() => controls.open(null)} />
    </>
  );
}

export function SaveButton({ controls }: Pick<PageProps, "controls">) {
  const { store } = controls.table;
  const save = async () => {
    const exported = await store.ask({ type: "export-file", is_shared: false }, "exported");
    if (exported) download(FILE_STEM, exported.text);
  };
  return <Button onClick={save}>Save this game as a file</Button>;
}
