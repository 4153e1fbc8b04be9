import { useSignal } from "@preact/signals";
import type { Guide, Player, View } from "../../generated/ludo";
import { Button, Select } from "../../shell/controls";
import { nameOf } from "../palette";
import { Swatch } from "../Swatch";
import type { Colour } from "../types";
import type { PageProps } from "./Options";

type Sitter = NonNullable<Player["bot"]> | "person" | "nobody";

/** The seats and the house rules of the next game. */
export function GamePage({ scene: { guide, view }, controls }: PageProps) {
  const players = useSignal(view.occupants.map(({ player }) => player));
  const rules = useSignal(view.rules);
  const sitters: (readonly [Sitter, string])[] = [
    ["person", "Person"],
    ...guide.bots.map(({ bot, name }) => [bot, `${name} bot`] as const),
    ["nobody", "Empty"],
  ];

  const seat = (colour: Colour, sitter: Sitter, name: string) => {
    const others = players.value.filter((player) => player.colour !== colour);
    const bot = sitter === "person" ? null : sitter;
    players.value = bot === "nobody" ? others : [...others, { colour, bot, name }];
  };

  return (
    <>
      <h3>Seats</h3>
      {guide.seats.map(({ colour }) => {
        const player = players.value.find((each) => each.colour === colour);
        const sitter = player ? (player.bot ?? "person") : "nobody";
        return (
          <div class="seat" key={colour}>
            <Swatch view={view} colour={colour} />
            <input
              aria-label={`${nameOf(colour)}’s name`}
              placeholder={nameOf(colour)}
              maxLength={guide.limits.name_length}
              autocomplete="off"
              disabled={!player}
              value={player?.name ?? ""}
              onInput={({ currentTarget }) => seat(colour, sitter, currentTarget.value)}
            />
            <Select
              label={`${nameOf(colour)}’s seat`}
              choices={sitters}
              value={sitter}
              onChange={(chosen) => seat(colour, chosen, player?.name ?? "")}
            />
          </div>
        );
      })}
      <small>{guide.bots.map(({ name, manner }) => `${name} ${manner}.`).join(" ")}</small>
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
      {guide.rules.map(({ rule, name, effect }) => (
        <label key={rule}>
          <input
            type="checkbox"
            checked={chosen.includes(rule)}
            disabled={isOff}
            onChange={({ currentTarget }) => onChange(rule, currentTarget.checked)}
          />
          <span>
            {name} <small>{effect}</small>
          </span>
        </label>
      ))}
    </div>
  );
}
