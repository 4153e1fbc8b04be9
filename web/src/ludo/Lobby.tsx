import { LobbyPage } from "../rooms/LobbyPage";
import type { Room } from "../rooms/room";
import { useChoice } from "../shell/choice";
import { Segments, Setting } from "../shell/controls";
import { HouseRules } from "./options/GamePage";
import { SPEEDS } from "./options/PlayPage";
import { roomProps } from "./room";
import type { Ludo } from "./types";

export function Lobby({ room }: { readonly room: Room<Ludo> }) {
  const { store } = room;
  const step = store.step.value;
  const isOff = !room.isHost.value;
  const [rules, choose] = useChoice(step?.room?.options.rules ?? []);
  return (
    <LobbyPage {...roomProps(room, null)}>
      {step?.room && (
        <>
          <Setting name="Speed" note="Of the bots and the animations">
            <Segments
              label="Speed"
              choices={SPEEDS}
              value={step.room.options.speed}
              isOff={isOff}
              onChange={(speed) => store.tell({ type: "set-speed", speed })}
            />
          </Setting>
          <h3>House rules</h3>
          <HouseRules
            guide={step.guide}
            chosen={rules}
            isOff={isOff}
            onChange={(rule, is_on) =>
              choose(
                is_on ? [...rules, rule] : rules.filter((each) => each !== rule),
                store.tell({ type: "set-rule", rule, is_on }),
              )
            }
          />
        </>
      )}
    </LobbyPage>
  );
}
