import { mdiMinus, mdiPlus } from "@mdi/js";
import type { TimeControl } from "../../generated/chess";
import { useChoice } from "../../shell/choice";
import { Button, Choice, Setting, Switch } from "../../shell/controls";
import { SoundSettings } from "../../shell/sound/SoundSettings";
import { areSettingsFixed, levels } from "../panels/DraftControls";
import { Stepper } from "../Stepper";
import { guide, localCode, preferences, purpose, view } from "../state";
import { preference, room, settings, tell } from "../table";

const DISPLAYS = [
  ["fill", "Fill"],
  ["16:9", "16:9"],
  ["4:3", "4:3"],
] as const;

const SIDES = [
  ["white", "White"],
  ["black", "Black"],
  ["random", "Random"],
] as const;

const KEYS = [
  ["Arrows", "move"],
  ["Enter", "pick"],
  ["Esc", "cancel"],
  ["Delete", "erase"],
  ["B", "board or controls"],
  ["[ ]", "history"],
  ["T", "threats"],
  ["D", "arrow"],
];

export function Settings() {
  const isDraftingAlone = view.value.phase === "setup" && !localCode.value && !purpose.value;
  const sideNote = isDraftingAlone ? "White drafts first" : "From your next game";
  return (
    <>
      {!room && <Opponent />}
      {!room && <Choice label="Play as" note={sideNote} choices={SIDES} {...preference("side")} />}
      <SoundSettings chosen={preferences.value} prefer={settings.prefer} />
      <Choice
        label="Display"
        note="The game’s shape, on a wide screen"
        choices={DISPLAYS}
        {...preference("display")}
      />
      {!room && (
        <Switch
          label="Flip the board"
          note="In a room, to face the side to move"
          {...preference("flip")}
        />
      )}
      {!room && !purpose.value && <ClockSettings />}
      <p class="row note keys">
        {KEYS.map(([key, meaning]) => (
          <span key={key}>
            <kbd>{key}</kbd> {meaning}
          </span>
        ))}
      </p>
    </>
  );
}

function Opponent() {
  const level = preference("level");
  const { least_skill, hard_skill, most_skill, most_strength } = guide.value.limits;
  return (
    <>
      <Choice label="AI level" choices={levels("Skill")} {...level} />
      {level.value === "skill" ? (
        <Slider
          key="skill"
          field="skill"
          label="Skill"
          note={`${least_skill} is a beginner, ${hard_skill} is Hard and ${most_skill} is Expert`}
          least={least_skill}
          most={most_skill}
        />
      ) : (
        <Slider
          key="strength"
          field="strength"
          label="Expert’s strength"
          note="At 0 it thinks no further than Hard"
          least={0}
          most={most_strength}
        />
      )}
    </>
  );
}

interface SliderProps {
  readonly field: "skill" | "strength";
  readonly label: string;
  readonly note: string;
  readonly least: number;
  readonly most: number;
}

function Slider({ field, label, note, least, most }: SliderProps) {
  const [value, choose] = useChoice(preferences.value[field]);
  const set = (next: number) => choose(next, settings.prefer({ [field]: next }));
  return (
    <Setting name={`${label}: ${value}`} note={note}>
      <Button
        icon={mdiMinus}
        label="Weaker"
        isOff={value === least}
        onClick={() => set(value - 1)}
      />
      <input
        type="range"
        class="slider"
        aria-label={label}
        min={least}
        max={most}
        value={value}
        onChange={({ currentTarget }) => set(currentTarget.valueAsNumber)}
      />
      <Button
        icon={mdiPlus}
        label="Stronger"
        isOff={value === most}
        onClick={() => set(value + 1)}
      />
    </Setting>
  );
}

function nameOf(control: TimeControl | null): string {
  return control ? `${control.seconds / 60}+${control.increment}` : "Off";
}

export function ClockSettings() {
  const [control, choose] = useChoice(view.value.clock?.control ?? null);
  const { clock_presets, limits } = guide.value;
  const presets = [null, ...clock_presets];
  const preset = presets.find((each) => nameOf(each) === nameOf(control));
  const isOff = areSettingsFixed();
  const set = (next: TimeControl | null) =>
    choose(next, tell({ type: "set-clock", control: next }));
  return (
    <>
      <Choice
        label="Chess clocks"
        note={isOff && !room ? "Set them during the first draft" : "Minutes, plus seconds a move"}
        choices={presets.map((each) => [each, nameOf(each)])}
        value={preset ?? control}
        isOff={isOff}
        onChange={set}
      />
      {control && isOff && room && !preset && (
        <p class="note">The clocks are set to {nameOf(control)}.</p>
      )}
      {control && !isOff && (
        <>
          <Setting name="Minutes each">
            <Stepper
              label="Minutes each"
              value={Math.ceil(control.seconds / 60)}
              least={1}
              most={limits.most_minutes}
              onChange={(minutes) => set({ ...control, seconds: 60 * minutes })}
            />
          </Setting>
          <Setting name="Seconds added a move">
            <Stepper
              label="Seconds added a move"
              value={control.increment}
              least={0}
              most={limits.most_increment}
              onChange={(increment) => set({ ...control, increment })}
            />
          </Setting>
        </>
      )}
    </>
  );
}
