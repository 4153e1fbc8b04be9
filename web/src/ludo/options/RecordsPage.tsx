import { Button } from "../../shell/controls";
import { FileLoader } from "../../shell/files";
import { ClearingNote, CopySaver, download } from "../../shell/saving";
import { OnlineLudo } from "../rooms/table";
import type { PageProps } from "./Options";

export const FILE_STEM = "ludo-loop";

/** The wins so far, and the game as a file. */
export function RecordsPage({ scene: { guide, view }, controls }: PageProps) {
  const { table, requests } = controls;
  const { ask, tell } = requests;
  if (table instanceof OnlineLudo) return null;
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
              <tr key={name}>
                <th scope="row">{name}</th>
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
        table={table}
        sharedFile={() => ask({ type: "export-file" }, "exported")}
      />
      <h3>Load</h3>
      <FileLoader
        table={table}
        limits={guide.limits}
        preview={(content) => ask({ type: "preview-file", content }, "previewed")}
        load={(content) => tell({ type: "load-file", content })}
        onLoaded={() => controls.open(null)}
      />
    </>
  );
}

export function SaveButton({ controls }: Pick<PageProps, "controls">) {
  const { ask } = controls.requests;
  const save = async () => {
    const exported = await ask({ type: "export-file" }, "exported");
    if (exported) download(FILE_STEM, exported.text);
  };
  return <Button onClick={save}>Save this game as a file</Button>;
}
