/** Turns a sound's parts into samples. It needs no browser, so a test can measure every sound. */

export const SAMPLE_RATE = 32_000;

/** A sine that dies away, or with a `sharpness`, noise through a filter at that pitch. */
export interface Part {
  /** In seconds, as are the others. */
  readonly at: number;
  readonly length: number;
  readonly attack?: number;
  readonly level: number;
  readonly hertz: number;
  /** The pitch that it ends on, as a multiple of the first. */
  readonly bend?: number;
  readonly sharpness?: number;
}

export interface Recipe {
  /** The loudest sample, from 0 to 1. */
  readonly peak: number;
  /** How far a repeat's pitch may stray, as a share. */
  readonly spread: number;
  readonly parts: readonly Part[];
}

/** A part ends about 50 dB below its start. */
const DECAY = 5.8;

/** Each take has its own pitch, balance and noise. */
export function render({ peak, spread, parts }: Recipe, random: () => number) {
  const vary = (share: number) => 1 + share * (2 * random() - 1);
  const pitch = vary(spread);
  const seconds = Math.max(...parts.map(({ at, length }) => at + length));
  const samples = new Float32Array(Math.ceil(seconds * SAMPLE_RATE));
  for (const part of parts) {
    add(samples, { ...part, hertz: part.hertz * pitch, level: part.level * vary(0.12) }, random);
  }
  const loudest = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return samples.map((sample) => (sample * peak) / loudest);
}

function add(samples: Float32Array, part: Part, random: () => number): void {
  const { at, length, attack = 0.001, level, hertz, bend = 1, sharpness } = part;
  const [first, count] = [Math.floor(at * SAMPLE_RATE), Math.floor(length * SAMPLE_RATE)];
  const wave = sharpness ? filteredNoise(sharpness, random) : sine();
  const [bending, fading] = [bend ** (1 / count), Math.exp(-DECAY / count)];
  let [step, loudness] = [(2 * Math.PI * hertz) / SAMPLE_RATE, level];
  for (let index = 0; index < count; index++) {
    const edge = Math.min(1, index / (attack * SAMPLE_RATE), (10 * (count - index)) / count);
    samples[first + index] = (samples[first + index] ?? 0) + wave(step) * loudness * edge;
    step *= bending;
    loudness *= fading;
  }
}

/** Gives the next sample, for a pitch in radians a sample. */
type Wave = (step: number) => number;

function sine(): Wave {
  let phase = 0;
  return (step) => {
    phase += step;
    return Math.sin(phase);
  };
}

/** A two-pole resonator, scaled to be about as loud as a sine at any pitch. */
function filteredNoise(sharpness: number, random: () => number): Wave {
  let [last, before] = [0, 0];
  return (step) => {
    const pole = Math.exp(-step / (2 * sharpness));
    const input = (2 * random() - 1) * Math.sin(step) * Math.sqrt(2 * (1 - pole * pole));
    [last, before] = [input + 2 * pole * Math.cos(step) * last - pole * pole * before, last];
    return last;
  };
}
