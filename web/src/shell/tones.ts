/** Synthesized sounds, so that there is nothing to download. */

/** A wave, its pitch at the start and at the end, its length in seconds, and its volume. */
type Tone = readonly [OscillatorType, number, number, number, number];

const TUNES = {
  move: [["triangle", 260, 150, 0.07, 0.25]],
  capture: [["square", 190, 70, 0.11, 0.1]],
  chime: [
    ["sine", 784, 784, 0.1, 0.14],
    ["sine", 1175, 1175, 0.24, 0.14],
  ],
  win: [
    ["triangle", 523, 523, 0.13, 0.2],
    ["triangle", 659, 659, 0.13, 0.2],
    ["triangle", 784, 784, 0.36, 0.2],
  ],
  end: [
    ["triangle", 392, 392, 0.18, 0.2],
    ["triangle", 294, 294, 0.4, 0.2],
  ],
  roll: [
    ["triangle", 720, 480, 0.03, 0.08],
    ["triangle", 560, 380, 0.03, 0.08],
    ["triangle", 660, 420, 0.04, 0.06],
  ],
  warning: [
    ["sine", 880, 880, 0.16, 0.2],
    ["sine", 660, 660, 0.16, 0.2],
    ["sine", 880, 880, 0.3, 0.2],
  ],
  blast: [["sawtooth", 130, 28, 0.42, 0.2]],
  guard: [["sine", 980, 700, 0.14, 0.12]],
  magic: [["sine", 380, 940, 0.2, 0.12]],
} satisfies Record<string, readonly Tone[]>;

export type Sound = keyof typeof TUNES;

let audio: AudioContext | undefined;
/** The latest tune. A suspended context holds it, and would play it whenever it resumed. */
let latest: GainNode | undefined;

/** A browser suspends the sound for a call, a locked screen or a spell in the background. */
function resume(): void {
  if (audio === undefined || audio.state === "running") return;
  latest?.disconnect();
  // It is refused while another program has the speaker, and is tried again at the next press.
  audio.resume().catch(() => {});
}

// Safari resumes only during a press, and most sounds come later, with the table's reply.
for (const type of ["click", "touchend", "keydown"]) addEventListener(type, resume, true);

export function playSound(name: Sound): void {
  // A browser allows no sound before the player has touched the page.
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  resume();
  latest = new GainNode(audio);
  latest.connect(audio.destination);
  let start = audio.currentTime;
  for (const [type, from, to, seconds, volume] of TUNES[name]) {
    const tone = new OscillatorNode(audio, { type });
    const fade = new GainNode(audio);
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
    fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(fade).connect(latest);
    tone.start(start);
    start += seconds;
    tone.stop(start);
  }
}
