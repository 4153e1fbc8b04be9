import { Button } from "../../shell/controls";
import { CopySaver, download, FileLoader } from "../../shell/files";
import { localTable, ReplacedGames } from "../../shell/replaced";
import { ClearingNote } from "../../shell/saving";
import type { PageProps } from "./Options";

/** The wins so far, and the game as a file. */
export function RecordsPage({ scene: { guide, view }, controls }: PageProps) {
  const { ask } = controls.requests;
  const copy = async () => {
    const exported = await ask({ type: "export-file" }, "exported");
    const { table } = controls;
    return exported && "playableCopy" in table ? table.playableCopy(exported.text) : null;
  };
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
      <CopySaver stem="ludo-loop" make={copy} />
      <h3>Load</h3>
      <FileLoader
        limits={guide.limits}
        preview={(content) => ask({ type: "preview-file", content }, "previewed")}
        load={(content) => controls.begin({ type: "load-file", content })}
      />
      {localTable && <ReplacedGames table={localTable} onRestored={() => controls.open(null)} />}
    </>
  );
}

export function SaveButton({ controls }: Pick<PageProps, "controls">) {
  const { ask } = controls.requests;
  const save = async () => {
    const exported = await ask({ type: "export-file" }, "exported");
    if (exported) download("ludo-loop", exported.text);
  };
  return <Button onClick={save}>Save this game as a file</Button>;
}
