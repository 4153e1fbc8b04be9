/** The way back to a game that a command threw away: an Undo at once, and a list for later. */

import type { Replaced } from "../generated/protocol";
import type { LocalTable } from "../net/store";
import { asBase64 } from "./base64";
import { Button, Setting } from "./controls";
import { remark } from "./remark";
import { offerUndo, withdrawUndo } from "./undo";

export function offerReplacedGames(table: LocalTable): void {
  table.justReplaced.subscribe((replaced) => {
    if (replaced === null) withdrawUndo();
    else offerUndo(replaced.notice, () => restore(table, replaced));
  });
  table.changesElsewhere.subscribe(withdrawUndo);
}

/** Resolves to whether the game is on the table again. */
async function restore(table: LocalTable, replaced: Replaced): Promise<boolean> {
  const content = await asBase64(new Blob([replaced.file]));
  const refusal = await table.send({ type: "load-file", content }, { insist: true });
  remark.value = refusal && { text: refusal.message, isError: true };
  if (refusal === null) await table.shelf.forget(replaced);
  return refusal === null;
}

interface Props {
  readonly table: LocalTable;
  readonly onRestored: () => void;
}

export function ReplacedGames({ table, onRestored }: Props) {
  const games = table.shelf.replaced.value;
  if (games.length === 0) return null;
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  return (
    <>
      <h3>Earlier games</h3>
      {games.map((game) => (
        <Setting key={game.file} name={game.summary} note={`Replaced ${when.format(game.at)}`}>
          <Button
            aria-label={`Restore: ${game.summary}`}
            onClick={async () => (await restore(table, game)) && onRestored()}
          >
            Restore
          </Button>
        </Setting>
      ))}
    </>
  );
}
