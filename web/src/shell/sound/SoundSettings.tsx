import { useChoice } from "../choice";
import { Setting, Switch } from "../controls";
import { t } from "../text";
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
        label={t("sound-switch")}
        note={note}
        value={chosen.sound}
        onChange={(sound) => prefer({ sound })}
      />
      <Setting name={t("sound-volume-at", { volume })}>
        <input
          type="range"
          class="slider"
          aria-label={t("sound-volume")}
          step={10}
          disabled={!chosen.sound}
          value={volume}
          onChange={({ currentTarget }) => setVolume(currentTarget.valueAsNumber)}
        />
      </Setting>
      {CAN_VIBRATE && (
        <Switch
          label={t("sound-vibration")}
          value={chosen.vibration}
          onChange={(vibration) => prefer({ vibration })}
        />
      )}
    </>
  );
}
