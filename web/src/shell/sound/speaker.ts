/** Plays the synthesized sounds, and makes a phone vibrate with the weighty ones. */

import { Mixer } from "./mixer";
import type { Sound } from "./recipes";
import { SAMPLE_RATE } from "./synthesis";

export type { Sound };

export interface SoundPreferences {
  readonly sound: boolean;
  /** From 0 to 100. */
  readonly volume: number;
  readonly vibration: boolean;
}

/** In milliseconds, on and off by turns. */
const VIBRATIONS: { readonly [Name in Sound]?: number[] } = {
  capture: [14],
  blast: [45],
  glass: [8, 30, 8],
  chime: [10],
  check: [12, 60, 12],
  "low-time": [10, 120, 10],
  warning: [30, 120, 30],
  win: [15, 80, 15, 80, 50],
  loss: [60],
};

/** A desktop's browser may have the function too, with nothing behind it. */
export const CAN_VIBRATE = "vibrate" in navigator && matchMedia("(pointer: coarse)").matches;

const mixer = new Mixer(Math.random);
let preferences: SoundPreferences | undefined;
let audio: AudioContext | undefined;
/** A suspended context holds these, and would play them all whenever it resumed. */
const playing = new Set<GainNode>();

export function setSoundPreferences(chosen: SoundPreferences): void {
  preferences = chosen;
}

/** A browser suspends the sound for a call, a locked screen or a spell in the background. */
function resume(): void {
  if (audio === undefined || audio.state === "running") return;
  for (const voice of playing) voice.disconnect();
  playing.clear();
  mixer.forget();
  // It is refused while another program has the speaker, and is tried again at the next press.
  audio.resume().catch(() => {});
}

/** Opening the speaker is slow enough to hold up a move, so a press does it beforehand. */
function prepare({ isTrusted }: Event): void {
  if (isTrusted && preferences?.sound) audio ??= new AudioContext();
  resume();
}

// Safari resumes only during a press, and most sounds come later, with the table's reply.
for (const type of ["click", "touchend", "keydown"]) addEventListener(type, prepare, true);

/** One that doesn't concern this player isn't `felt`. */
export function playSound(name: Sound, { isFelt = true } = {}): void {
  // A browser allows neither before the player has touched the page.
  if (!preferences || navigator.userActivation?.hasBeenActive === false) return;
  const pattern = VIBRATIONS[name];
  if (pattern && isFelt && CAN_VIBRATE && preferences.vibration) navigator.vibrate(pattern);
  if (!preferences.sound) return;
  audio ??= new AudioContext();
  resume();
  // Loudness is heard on a curve, so that half the slider sounds about half as loud.
  const volume = (preferences.volume / 100) ** 1.7;
  const { samples, gain } = mixer.start(name, audio.currentTime, volume);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  const voice = new GainNode(audio, { gain });
  source.connect(voice).connect(audio.destination);
  source.onended = () => playing.delete(voice);
  playing.add(voice);
  source.start();
}
