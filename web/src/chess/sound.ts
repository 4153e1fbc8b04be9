import { playTones, type Tone, TUNES } from "../shell/tones";
import { preferences } from "./state";

const SOUNDS = {
  ...TUNES,
  blast: [["sawtooth", 130, 28, 0.42, 0.2]],
  guard: [["sine", 980, 700, 0.14, 0.12]],
  magic: [["sine", 380, 940, 0.2, 0.12]],
} satisfies Record<string, readonly Tone[]>;

export type Sound = keyof typeof SOUNDS;

export function sound(name: Sound): void {
  if (preferences.value.sound) playTones(SOUNDS[name]);
}
