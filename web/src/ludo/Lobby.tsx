import { LobbyPage } from "../rooms/lazyPages";
import type { Room } from "../rooms/room";
import { useChoice } from "../shell/choice";
import { Choice } from "../shell/controls";
import { HouseRules } from "./options/GamePage";
import { SPEEDS } from "./options/PlayPage";
import { roomProps } from "./room";
import { store } from "./table";
import type { Ludo } from "./types";

export function Lobby({ room }: { readonly room: Room<Ludo> }) {
  const step = store.step.value;
  const isOff = !room.isHost.value;
  const [rules, choose] = useChoice(step?.room?.options.rules ?? []);
  return (
    <LobbyPage {...roomProps(room)}>
      {step?.room && (
        <>
          <Choice
            label="Speed"
            note="Of the bots and the animations"
            choices={SPEEDS}
            value={step.room.options.speed}
            isOff={isOff}
            onChange={(speed) => store.tell({ type: "set-speed", speed })}
          />
          <h3>House rules</h3>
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
