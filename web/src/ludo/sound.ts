import { playTones, type Tone, TUNES } from "../shell/tones";

const SOUNDS = {
  ...TUNES,
  roll: [
    ["triangle", 720, 480, 0.03, 0.08],
    ["triangle", 560, 380, 0.03, 0.08],
    ["triangle", 660, 420, 0.04, 0.06],
  ],
} satisfies Record<string, readonly Tone[]>;

export type Sound = keyof typeof SOUNDS;

export function sound(name: Sound): void {
  playTones(SOUNDS[name]);
}
