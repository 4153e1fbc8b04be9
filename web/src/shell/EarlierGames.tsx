/** The way back to a game that a command threw away, or that was set aside as unreadable. */

import type { LocalPlay } from "../net/localPlay";
import { Button, Setting } from "./controls";
import { download } from "./saving";
import { say } from "./text";
import { WHEN } from "./time";

interface Props {
  readonly local: LocalPlay;
  readonly onRestored: () => void;
}

export function EarlierGames({ local, onRestored }: Props) {
  const { replaced, setAsideTimes } = local.saves;
  if (replaced.value.length + setAsideTimes.value.length === 0) return null;
  return (
    <>
      <h3>Earlier games</h3>
      {replaced.value.map((game) => (
        <Setting key={game.file} name={say(game.summary)} note={`Replaced ${WHEN.format(game.at)}`}>
          <Button
            aria-label={`Restore: ${say(game.summary)}`}
            onClick={async () => (await local.restoreReplaced(game)) && onRestored()}
          >
            Restore
          </Button>
        </Setting>
      ))}
      {setAsideTimes.value.map((time) => (
        <SetAside key={time} time={time} local={local} onRestored={onRestored} />
      ))}
    </>
  );
}

function SetAside({ time, local, onRestored }: Props & { readonly time: string }) {
  const when = WHEN.format(new Date(time));
  const restore = async () => {
    const file = await local.saves.setAsideFile(time);
    if (!file || !(await local.restore(file))) return;
    await local.saves.forgetSetAside(time);
    onRestored();
  };
  const save = async () => {
    const file = await local.saves.setAsideFile(time);
    if (file) download(`${local.game}-set-aside`, file);
  };
  return (
    <Setting name="A game that couldn’t be opened" note={`Set aside ${when}`}>
      <Button aria-label={`Restore what was set aside ${when}`} onClick={restore}>
        Restore
      </Button>
      <Button aria-label={`Save what was set aside ${when}`} onClick={save}>
        Save
      </Button>
    </Setting>
  );
}
