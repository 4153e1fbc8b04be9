/** Picks a take of each sound, and a gain at which it can't clip with those still playing. */

import { RECIPES, type Sound } from "./recipes";
import { render, SAMPLE_RATE } from "./synthesis";

const TAKES = 4;
/** Below 1, since resampling for the speaker can overshoot a little. */
const CEILING = 0.92;
/** The room that other sounds leave for these, so that a chain of blasts can't silence them. */
const RESERVE = 0.2;
const SIGNALS: readonly Sound[] = ["check", "low-time", "warning", "win", "loss"];
/** In seconds. A sound may start this much later than it was asked for. */
const BLOCK = 0.02;

interface Take {
  readonly samples: Float32Array<ArrayBuffer>;
  /** For each block, the loudest sample from there to the end. */
  readonly peaks: readonly number[];
}

export class Mixer {
  private readonly takes = new Map<string, Take>();
  private readonly lastTakes = new Map<Sound, number>();
  private voices: { readonly take: Take; readonly gain: number; readonly start: number }[] = [];

  constructor(private readonly random: () => number) {}

  /** `now` is in seconds, and `volume` from 0 to 1. */
  start(sound: Sound, now: number, volume: number) {
    const peakOf = ({ take, gain, start }: (typeof this.voices)[number]) =>
      gain * (take.peaks[Math.max(0, Math.floor((now - start) / BLOCK) - 1)] ?? 0);
    this.voices = this.voices.filter((voice) => peakOf(voice) > 0);
    const ceiling = SIGNALS.includes(sound) ? CEILING : CEILING - RESERVE;
    const room = this.voices.reduce((left, voice) => left - peakOf(voice), ceiling);
    const take = this.nextTake(sound);
    const gain = Math.max(0, Math.min(volume, room / RECIPES[sound].peak));
    this.voices.push({ take, gain, start: now });
    return { samples: take.samples, gain };
  }

  /** For when all that was playing has been cut off. */
  forget(): void {
    this.voices = [];
  }

  /** Never the same one twice running. */
  private nextTake(sound: Sound): Take {
    const step = 1 + Math.floor(this.random() * (TAKES - 1));
    const number = ((this.lastTakes.get(sound) ?? 0) + step) % TAKES;
    this.lastTakes.set(sound, number);
    const key = `${sound} ${number}`;
    const take = this.takes.get(key) ?? takeOf(render(RECIPES[sound], this.random));
    this.takes.set(key, take);
    return take;
  }
}

function takeOf(samples: Take["samples"]): Take {
  const peaks: number[] = [];
  let loudest = 0;
  for (let index = samples.length - 1; index >= 0; index--) {
    loudest = Math.max(loudest, Math.abs(samples[index] ?? 0));
    if (index % (BLOCK * SAMPLE_RATE) === 0) peaks.unshift(loudest);
  }
  return { samples, peaks };
}
