import { useChoice } from "../choice";
import { Setting, Switch } from "../controls";
import { CAN_VIBRATE, playSound, type SoundPreferences } from "./speaker";

interface Props {
  readonly chosen: SoundPreferences;
  readonly prefer: (change: Partial<SoundPreferences>) => Promise<void>;
  /** Beside the switch for sound. */
  readonly note?: string;
}

export function SoundSettings({ chosen, prefer, note }: Props) {
  const [volume, choose] = useChoice(chosen.volume);
  const setVolume = async (next: number) => {
    await choose(next, prefer({ volume: next }));
    playSound("move");
  };
  return (
    <>
      <Switch
        label="Sound"
        note={note}
        value={chosen.sound}
        onChange={(sound) => prefer({ sound })}
      />
      <Setting name={`Volume: ${volume}`}>
        <input
          type="range"
          class="slider"
          aria-label="Volume"
          step={10}
          disabled={!chosen.sound}
          value={volume}
          onChange={({ currentTarget }) => setVolume(currentTarget.valueAsNumber)}
        />
      </Setting>
      {CAN_VIBRATE && (
        <Switch
          label="Vibration"
          value={chosen.vibration}
          onChange={(vibration) => prefer({ vibration })}
        />
      )}
    </>
  );
}
