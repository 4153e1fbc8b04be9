import type { OnlineCommand } from "../../generated/ludo";
import { Foyer } from "../../rooms/Foyer";
import type { Furnishing } from "../../rooms/Seats";
import { useChoice } from "../../shell/choice";
import { Segments, Setting } from "../../shell/controls";
import { HouseRules } from "../options/GamePage";
import { SPEEDS } from "../options/PlayPage";
import { Swatch } from "../Swatch";
import type { Colour } from "../types";
import type { OnlineLudo } from "./table";

export function furnishingOf(online: OnlineLudo): Furnishing & { readonly fate: string } {
  const { client } = online;
  const bots = online.shared.value?.guide.bots ?? [];
  const seconds = client.patience.gone / 1000;
  return {
    client,
    mark: (colour) => <Swatch view={online.view} colour={colour as Colour} />,
    bots: bots.map(({ bot, name }) => [bot, `${name} bot`]),
    fileStem: "ludo-loop",
    fate: `A seat is kept for whoever loses the connection. After ${seconds} seconds a bot plays it until they are back.`,
  };
}

export function Lobby({ online }: { readonly online: OnlineLudo }) {
  const { client } = online;
  const shared = online.shared.value;
  const isOff = !client.isHost.value;
  const [rules, choose] = useChoice(shared?.game.rules ?? []);
  return (
    <Foyer {...furnishingOf(online)}>
      {shared && (
        <>
          <Setting name="Speed" note="Of the bots and the animations">
            <Segments
              label="Speed"
              choices={SPEEDS}
              value={shared.game.speed}
              isOff={isOff}
              onChange={(speed) => client.tell<OnlineCommand>({ type: "set-speed", speed })}
            />
          </Setting>
          <h3>House rules</h3>
          <HouseRules
            guide={shared.guide}
            chosen={rules}
            isOff={isOff}
            onChange={(rule, is_on) =>
              choose(
                is_on ? [...rules, rule] : rules.filter((each) => each !== rule),
                client.tell<OnlineCommand>({ type: "set-rule", rule, is_on }),
              )
            }
          />
        </>
      )}
    </Foyer>
  );
}
