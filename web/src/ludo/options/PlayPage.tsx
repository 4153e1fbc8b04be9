import { OnOff, Segments, Setting } from "../../shell/controls";
import type { PageProps } from "./Options";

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
  ["sound", "Sound", "Key: M."],
] as const;

/** The preferences, which take effect at once. */
export function PlayPage({ scene, controls }: PageProps) {
  const { preferences } = scene;
  const { room, settings } = controls.table;
  return (
    <>
      {!room && (
        <Setting name="Speed" note="Tap the board to skip an animation.">
          <Segments
            label="Speed"
            choices={SPEEDS}
            value={preferences.speed}
            onChange={(speed) => settings.prefer({ speed })}
          />
        </Setting>
      )}
      {SWITCHES.filter(([key]) => !(room && key === "hints")).map(([key, name, note]) => (
        <Setting key={key} name={name} note={note}>
          <OnOff
            label={name}
            value={preferences[key]}
            onChange={(isOn) => settings.prefer({ [key]: isOn })}
          />
        </Setting>
      ))}
    </>
  );
}
