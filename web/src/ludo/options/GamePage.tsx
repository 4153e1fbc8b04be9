import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { Guide, NewPlayer, SetRule, View } from "../../generated/ludo";
import { Button, Select, Switch } from "../../shell/controls";
import { message, say, t } from "../../shell/text";
import { showPage } from "../controls";
import { nameOf } from "../descriptions";
import { PACES } from "../pace";
import { seatingOf } from "../presets";
import { Swatch } from "../Swatch";
import type { SceneProps } from "../scene";
import { store } from "../table";
import type { Colour } from "../types";
import { Presets } from "./Presets";

type Occupant = NonNullable<NewPlayer["bot"]> | "person" | "nobody";

interface Props extends SceneProps {
  /** Bots give way at first, until the seats hold this many people. */
  readonly leastPeople?: number;
}

function firstPlayers({ players }: View, leastPeople: number) {
  const bots = players.filter(({ bot }) => bot !== null);
  const lacking = Math.max(0, leastPeople - (players.length - bots.length));
  const replaced = bots.slice(0, lacking).map(({ colour }) => colour);
  return players.map(({ colour, bot, name }) =>
    replaced.includes(colour) ? { colour, bot: null, name: "" } : { colour, bot, name },
  );
}

/** The presets, the seats and the house rules of the next game. */
export function GamePage({ scene, leastPeople = 0 }: Props) {
  const { guide, view } = scene;
  const players = useSignal(firstPlayers(view, leastPeople));
  const [rules, setRules] = useState(view.rules);
  const occupants: (readonly [Occupant, string])[] = [
    ["person", t("ludo-seat-person")],
    ...guide.bots.map((bot) => [bot, t(`ludo-bot-${bot}`)] as const),
    ["nobody", t("seat-empty")],
  ];

  const seat = (colour: Colour, occupant: Occupant, name: string) => {
    const others = players.value.filter((player) => player.colour !== colour);
    const bot = occupant === "person" ? null : occupant;
    players.value = bot === "nobody" ? others : [...others, { colour, bot, name }];
  };

  const start = async () => {
    if (await store.tell({ type: "set-up", players: players.value, rules })) showPage(null);
  };

  return (
    <>
      <Presets
        {...{ guide, rules }}
        seating={seatingOf(players.value)}
        pace={PACES[scene.preferences.speed]}
        onChoose={(preset) => setRules(preset.rules)}
      />
      <h3>{t("ludo-seats")}</h3>
      {guide.seats.map(({ colour }) => {
        const player = players.value.find((each) => each.colour === colour);
        const occupant = player ? (player.bot ?? "person") : "nobody";
        return (
          <div class="seat" key={colour}>
            <Swatch colour={colour} />
            <input
              aria-label={t("ludo-seat-name", { colour: nameOf(colour) })}
              placeholder={say(nameOf(colour))}
              maxLength={guide.name_length}
              autocomplete="off"
              disabled={!player}
              value={player?.name ?? ""}
              onInput={({ currentTarget }) => seat(colour, occupant, currentTarget.value)}
            />
            <Select
              label={t("ludo-seat-occupant", { colour: nameOf(colour) })}
              choices={occupants}
              value={occupant}
              onChange={(chosen) => seat(colour, chosen, player?.name ?? "")}
            />
          </div>
        );
      })}
      <small>{say(guide.bots.map((bot) => message(`ludo-manner-${bot}`)))}</small>
      <h3>{t("ludo-own-rules")}</h3>
      <HouseRules guide={guide} chosen={rules} onChange={setRules} />
      <Button look="primary" onClick={start}>
        {t("ludo-start-set-up")}
      </Button>
    </>
  );
}

interface RulesProps {
  readonly guide: Guide;
  readonly chosen: View["rules"];
  readonly isOff?: boolean;
  readonly onChange: (chosen: View["rules"], change: SetRule) => unknown;
}

export function HouseRules({ guide, chosen, isOff, onChange }: RulesProps) {
  const change = (rule: SetRule["rule"], is_on: boolean) => {
    const others = chosen.filter((each) => each !== rule);
    onChange(is_on ? [...others, rule] : others, { type: "set-rule", rule, is_on });
  };
  return (
    <div class="rules">
      {guide.rules.map((rule) => (
        <Switch
          key={rule}
          label={t(`ludo-rule-${rule}`)}
          note={t(`ludo-effect-${rule}`)}
          value={chosen.includes(rule)}
          isOff={isOff}
          onChange={(isOn) => change(rule, isOn)}
        />
      ))}
    </div>
  );
}
