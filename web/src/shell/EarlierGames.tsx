/** The way back to a game that a command threw away, or that was set aside as unreadable. */

import type { LocalPlay } from "../net/localPlay";
import { Button, Setting } from "./controls";
import { download } from "./saving";
import { say, t } from "./text";
import { dayAndTime } from "./time";

interface Props {
  readonly local: LocalPlay;
  readonly onRestored: () => void;
}

export function EarlierGames({ local, onRestored }: Props) {
  const { replaced, setAsideTimes } = local.saves;
  if (replaced.value.length + setAsideTimes.value.length === 0) return null;
  return (
    <>
      <h3>{t("earlier-games")}</h3>
      {replaced.value.map((game) => (
        <Setting
          key={game.file}
          name={say(game.summary)}
          note={t("earlier-replaced", { when: dayAndTime(game.at) })}
        >
          <Button
            aria-label={t("earlier-restore-game", { summary: game.summary })}
            onClick={async () => (await local.restoreReplaced(game)) && onRestored()}
          >
            {t("earlier-restore")}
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
  const when = dayAndTime(new Date(time));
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
    <Setting name={t("earlier-unreadable")} note={t("earlier-set-aside", { when })}>
      <Button aria-label={t("earlier-restore-set-aside", { when })} onClick={restore}>
        {t("earlier-restore")}
      </Button>
      <Button aria-label={t("earlier-save-set-aside", { when })} onClick={save}>
        {t("label-save")}
      </Button>
    </Setting>
  );
}
