import { useSignal } from "@preact/signals";
import type { Guide, NewPlayer, View } from "../../generated/ludo";
import { Button, Select } from "../../shell/controls";
import { message, say } from "../../shell/text";
import { nameOf } from "../descriptions";
import { Swatch } from "../Swatch";
import type { Colour } from "../types";
import type { PageProps } from "./Options";

type Occupant = NonNullable<NewPlayer["bot"]> | "person" | "nobody";

/** The seats and the house rules of the next game. */
export function GamePage({ scene, controls }: PageProps) {
  const { guide, view } = scene;
  const players = useSignal(view.players.map(({ colour, bot, name }) => ({ colour, bot, name })));
  const rules = useSignal(view.rules);
  const occupants: (readonly [Occupant, string])[] = [
    ["person", "Person"],
    ...guide.bots.map((bot) => [bot, say(message(`ludo-bot-${bot}`))] as const),
    ["nobody", "Empty"],
  ];

  const seat = (colour: Colour, occupant: Occupant, name: string) => {
    const others = players.value.filter((player) => player.colour !== colour);
    const bot = occupant === "person" ? null : occupant;
    players.value = bot === "nobody" ? others : [...others, { colour, bot, name }];
  };

  return (
    <>
      <h3>Seats</h3>
      {guide.seats.map(({ colour }) => {
        const player = players.value.find((each) => each.colour === colour);
        const occupant = player ? (player.bot ?? "person") : "nobody";
        return (
          <div class="seat" key={colour}>
            <Swatch scene={scene} colour={colour} />
            <input
              aria-label={`${nameOf(colour)}’s name`}
              placeholder={nameOf(colour)}
              maxLength={guide.name_length}
              autocomplete="off"
              disabled={!player}
              value={player?.name ?? ""}
              onInput={({ currentTarget }) => seat(colour, occupant, currentTarget.value)}
            />
            <Select
              label={`${nameOf(colour)}’s seat`}
              choices={occupants}
              value={occupant}
              onChange={(chosen) => seat(colour, chosen, player?.name ?? "")}
            />
          </div>
        );
      })}
      <small>{say(guide.bots.map((bot) => message(`ludo-manner-${bot}`)))}</small>
      <h3>House rules</h3>
      <HouseRules
        guide={guide}
        chosen={rules.value}
        onChange={(rule, isOn) => {
          const others = rules.value.filter((each) => each !== rule);
          rules.value = isOn ? [...others, rule] : others;
        }}
      />
      <Button
        look="primary"
        onClick={() =>
          controls.begin({ type: "set-up", players: players.value, rules: rules.value })
        }
      >
        Start a game with these
      </Button>
    </>
  );
}

interface RulesProps {
  readonly guide: Guide;
  readonly chosen: View["rules"];
  readonly isOff?: boolean;
  readonly onChange: (rule: View["rules"][number], isOn: boolean) => unknown;
}

export function HouseRules({ guide, chosen, isOff, onChange }: RulesProps) {
  return (
    <div class="rules">
      {guide.rules.map((rule) => (
        <label key={rule}>
          <input
            type="checkbox"
            checked={chosen.includes(rule)}
            disabled={isOff}
            onChange={({ currentTarget }) => onChange(rule, currentTarget.checked)}
          />
          <span>
            {say(message(`ludo-rule-${rule}`))} <small>{say(message(`ludo-effect-${rule}`))}</small>
          </span>
        </label>
      ))}
    </div>
  );
}
