import { mdiDiceMultiple, mdiEraser } from "@mdi/js";
import { useSignal } from "@preact/signals";
import { Button, OnOff, Select, Setting } from "../controls";
import { putDown, tool } from "../input/hand";
import { opens } from "../modals/modal";
import { guide, preferences, view } from "../store";
import { prefer, tell } from "../table";
import { toggleTool } from "./Palette";

export const LEVELS = [
  ["easy", "Easy"],
  ["normal", "Normal"],
  ["hard", "Hard"],
  ["expert", "Expert"],
] as const;

export function DraftButtons() {
  const isOff = view.value.awaits_ai;
  const afresh = (type: "reset-setup" | "random-army") => () => {
    putDown();
    return tell({ type });
  };
  return (
    <div class="controls row draft-buttons">
      <Button look="primary" isOff={isOff} onClick={() => tell({ type: "done" })}>
        Done
      </Button>
      <Button
        icon={mdiEraser}
        isOff={isOff}
        aria-pressed={tool.value?.type === "erase"}
        onClick={(event) => toggleTool({ type: "erase" }, event)}
      >
        Erase
      </Button>
      <Button isOff={isOff} onClick={afresh("reset-setup")}>
        Reset Setup
      </Button>
      <Button icon={mdiDiceMultiple} isOff={isOff} onClick={afresh("random-army")}>
        Random army
      </Button>
    </div>
  );
}

export function LevelSelect() {
  const onChange = (level: (typeof LEVELS)[number][0]) => prefer({ level });
  return (
    <Select label="AI level" choices={LEVELS} value={preferences.value.level} onChange={onChange} />
  );
}

/** Whether the game's packs, bans, extras and clocks can be changed now. */
export function areSettingsFixed(): boolean {
  return view.value.phase !== "setup" || view.value.turn !== "white";
}

export function GameSettings() {
  const { settings, room } = view.value;
  const powers = guide.value.almanac.filter(({ group }) => group === "power");
  const lastPower = useSignal(powers[0]?.key ?? "");
  const power = settings.power ?? lastPower.value;
  const isOff = areSettingsFixed();
  return (
    <div class="game-settings">
      <Setting name="Super Pieces">
        <Select
          label="Super power"
          choices={powers.map(({ key, name }) => [key, name])}
          value={power}
          isOff={isOff || settings.power === null}
          onChange={(next) => tell({ type: "set-power", power: next })}
        />
        <OnOff
          label="Super Pieces"
          value={settings.power !== null}
          isOff={isOff}
          onChange={(isOn) => {
            lastPower.value = power;
            return tell({ type: "set-power", power: isOn ? power : null });
          }}
        />
      </Setting>
      <Setting name="Neutral Pieces">
        <OnOff
          label="Neutral Pieces"
          value={settings.neutrals}
          isOff={isOff}
          onChange={(isOn) => tell({ type: "set-neutrals", is_on: isOn })}
        />
      </Setting>
      <div class="setting">
        <div class="row">
          <Button onClick={opens("packs")}>Packs</Button>
          <Button onClick={opens("armies")}>Armies</Button>
        </div>
        {room === null && (
          <div class="row">
            AI <LevelSelect />
          </div>
        )}
      </div>
    </div>
  );
}
