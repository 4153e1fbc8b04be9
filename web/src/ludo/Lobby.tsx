import { LobbyPage } from "../rooms/lazyPages";
import type { Room } from "../rooms/room";
import { useChoice } from "../shell/choice";
import { Choice, Switch } from "../shell/controls";
import { t } from "../shell/text";
import { HouseRules } from "./options/GamePage";
import { Presets } from "./options/Presets";
import { speeds } from "./options/SettingsPage";
import { PACES } from "./pace";
import { roomProps } from "./room";
import { store } from "./table";
import type { Ludo } from "./types";

export function Lobby({ room }: { readonly room: Room<Ludo> }) {
  const step = store.step.value;
  const isOff = !room.isHost.value;
  const [rules, choose] = useChoice(step?.room?.options.rules ?? []);
  const taken = step?.room?.seats.filter(({ member, bot }) => member !== null || bot) ?? [];
  const people = taken.filter(({ member }) => member !== null);
  return (
    <LobbyPage {...roomProps(room)}>
      {step?.room && (
        <>
          <Choice
            label={t("ludo-speed")}
            note={t("ludo-room-speed-note")}
            choices={speeds()}
            value={step.room.options.speed}
            isOff={isOff}
            onChange={(speed) => store.tell({ type: "set-speed", speed })}
          />
          <Switch
            label={t("ludo-play-on")}
            note={t("ludo-play-on-note")}
            value={step.room.options.plays_on}
            isOff={isOff}
            onChange={(is_on) => store.tell({ type: "set-play-on", is_on })}
          />
          <h3>{t("ludo-own-rules")}</h3>
          <Presets
            guide={step.guide}
            seating={{ seats: Math.max(2, taken.length), people: people.length }}
            pace={PACES[step.room.options.speed]}
            {...{ rules, isOff }}
            onChoose={({ name, rules }) =>
              choose(rules, store.tell({ type: "set-preset", preset: name }))
            }
          />
          <HouseRules
            guide={step.guide}
            chosen={rules}
            isOff={isOff}
            onChange={(chosen, command) => choose(chosen, store.tell(command))}
          />
        </>
      )}
    </LobbyPage>
  );
}
