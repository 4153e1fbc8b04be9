import { mdiMinus, mdiPlus } from "@mdi/js";
import type { TimeControl } from "../../generated/chess";
import { useChoice } from "../../shell/choice";
import { Button, Choice, Setting, Switch } from "../../shell/controls";
import { LanguageSetting } from "../../shell/LanguageSwitch";
import { SoundSettings } from "../../shell/sound/SoundSettings";
import { message, say, t } from "../../shell/text";
import { formatNumber } from "../../text/intl";
import { areSettingsFixed, levels } from "../panels/DraftControls";
import { Stepper } from "../Stepper";
import { guide, localCode, preferences, purpose, sideChoices, view } from "../state";
import { preference, room, settings, tell } from "../table";

const DISPLAYS = [
  ["fill", message("setting-display-fill")],
  ["16:9", "16:9"],
  ["4:3", "4:3"],
] as const;

const KEYS = [
  [message("keys-arrows"), "keys-to-move"],
  [message("keys-enter"), "keys-to-pick"],
  [message("keys-escape"), "keys-to-cancel"],
  [message("keys-delete"), "keys-to-erase"],
  ["B", "keys-to-switch"],
  ["[ ]", "keys-to-step"],
  ["T", "keys-to-show-threats"],
  ["D", "keys-to-draw"],
] as const;

export function Settings() {
  const isDraftingAlone = view.value.phase === "setup" && !localCode.value && !purpose.value;
  const sideNote = t(isDraftingAlone ? "setting-side-now" : "setting-side-later");
  const sides = [...sideChoices(), ["random", t("setting-side-random")] as const];
  return (
    <>
      {!room && <Opponent />}
      {!room && (
        <Choice label={t("setting-side")} note={sideNote} choices={sides} {...preference("side")} />
      )}
      {!room && !purpose.value && <ClockSettings />}
      <LanguageSetting />
      <SoundSettings chosen={preferences.value} prefer={settings.prefer} />
      <Choice
        label={t("setting-display")}
        note={t("setting-display-note")}
        choices={DISPLAYS.map(([display, name]) => [display, say(name)])}
        {...preference("display")}
      />
      {!room && (
        <Switch label={t("setting-flip")} note={t("setting-flip-note")} {...preference("flip")} />
      )}
      <p class="row note keys">
        {KEYS.map(([key, meaning]) => (
          <span key={meaning}>
            <kbd>{say(key)}</kbd> {t(meaning)}
          </span>
        ))}
      </p>
    </>
  );
}

function Opponent() {
  const level = preference("level");
  const skillName = t("level-name", { level: "skill" });
  const { least_skill, hard_skill, most_skill, most_strength } = guide.value.limits;
  return (
    <>
      <Choice label={t("level-label")} choices={levels(skillName)} {...level} />
      {level.value === "skill" && (
        <Slider
          field="skill"
          label={skillName}
          note={t("level-skill-note", { least: least_skill, hard: hard_skill, most: most_skill })}
          least={least_skill}
          most={most_skill}
        />
      )}
      {level.value === "expert" && (
        <Slider
          field="strength"
          label={t("level-strength")}
          note={t("level-strength-note")}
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
    <Setting
      name={t(field === "skill" ? "level-skill-value" : "level-strength-value", { value })}
      note={note}
    >
      <Button
        icon={mdiMinus}
        label={t("level-weaker")}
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
        label={t("level-stronger")}
        isOff={value === most}
        onClick={() => set(value + 1)}
      />
    </Setting>
  );
}

/** Such as "5+3". */
function nameOf({ seconds, increment }: TimeControl): string {
  return `${formatNumber(seconds / 60)}+${formatNumber(increment)}`;
}

export function ClockSettings() {
  const [control, choose] = useChoice(view.value.clock?.control ?? null);
  const { clock_presets, limits } = guide.value;
  const presets = [null, ...clock_presets];
  const preset = presets.find(
    (each) => each?.seconds === control?.seconds && each?.increment === control?.increment,
  );
  const isOff = areSettingsFixed();
  const set = (next: TimeControl | null) =>
    choose(next, tell({ type: "set-clock", control: next }));
  return (
    <>
      <Choice
        label={t("setting-clocks")}
        note={t(isOff && !room ? "setting-clocks-fixed" : "setting-clocks-note")}
        choices={presets.map((each) => [each, each ? nameOf(each) : t("setting-no-clock")])}
        value={preset ?? control}
        isOff={isOff}
        onChange={set}
      />
      {control && isOff && room && !preset && (
        <p class="note">{t("setting-clocks-set", { control: nameOf(control) })}</p>
      )}
      {control && !isOff && (
        <>
          <Setting name={t("setting-minutes")}>
            <Stepper
              label={t("setting-minutes")}
              value={Math.ceil(control.seconds / 60)}
              least={1}
              most={limits.most_minutes}
              onChange={(minutes) => set({ ...control, seconds: 60 * minutes })}
            />
          </Setting>
          <Setting name={t("setting-increment")}>
            <Stepper
              label={t("setting-increment")}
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
