import { Choice, Switch } from "../../shell/controls";
import { SoundSettings } from "../../shell/sound/SoundSettings";
import { preference, room, settings } from "../table";

export const SPEEDS = [
  ["relaxed", "Relaxed"],
  ["normal", "Normal"],
  ["fast", "Fast"],
] as const;

const SWITCHES = [
  ["auto_roll", "Auto-roll", "Rolls for you."],
  ["auto_move", "Auto-move", "Moves when there is only one choice."],
  ["hints", "Hints", "Stars the Sharp bot’s choice. Key: H."],
  ["shapes", "Shapes", "A shape for each colour."],
] as const;

/** The preferences, which take effect at once. */
export function PlayPage() {
  const skipping = "Tap the board to skip an animation.";
  return (
    <>
      {!room && <Choice label="Speed" note={skipping} choices={SPEEDS} {...preference("speed")} />}
      {SWITCHES.filter(([key]) => !(room && key === "hints")).map(([key, label, note]) => (
        <Switch key={key} label={label} note={note} {...preference(key)} />
      ))}
      <SoundSettings
        chosen={settings.current.value.preferences}
        prefer={settings.prefer}
        note="Key: M."
      />
    </>
  );
}
