import { Choice, Switch } from "../../shell/controls";
import { LanguageSetting } from "../../shell/LanguageSwitch";
import { SoundSettings } from "../../shell/sound/SoundSettings";
import { t } from "../../shell/text";
import { preference, room, settings } from "../table";

export function speeds() {
  return [
    ["relaxed", t("ludo-speed-relaxed")],
    ["normal", t("ludo-speed-normal")],
    ["fast", t("ludo-speed-fast")],
  ] as const;
}

const SWITCHES = [
  ["auto_roll", "ludo-auto-roll", "ludo-auto-roll-note"],
  ["auto_move", "ludo-auto-move", "ludo-auto-move-note"],
  ["hints", "ludo-hints", "ludo-hints-note"],
  ["shapes", "ludo-shapes", "ludo-shapes-note"],
] as const;

/** The preferences, which take effect at once. */
export function SettingsPage() {
  return (
    <>
      <LanguageSetting />
      {!room && (
        <Choice
          label={t("ludo-speed")}
          note={t("ludo-speed-note")}
          choices={speeds()}
          {...preference("speed")}
        />
      )}
      {SWITCHES.filter(([key]) => !(room && key === "hints")).map(([key, label, note]) => (
        <Switch key={key} label={t(label)} note={t(note)} {...preference(key)} />
      ))}
      <SoundSettings
        chosen={settings.current.value.preferences}
        prefer={settings.prefer}
        note={t("ludo-sound-note")}
      />
    </>
  );
}
