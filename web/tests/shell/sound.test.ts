/** Renders every sound with no speaker, and measures it. */

import { expect, test } from "vitest";
import { Mixer } from "../../src/shell/sound/mixer";
import { RECIPES, type Sound } from "../../src/shell/sound/recipes";
import { SAMPLE_RATE } from "../../src/shell/sound/synthesis";

const SOUNDS = Object.keys(RECIPES) as Sound[];

/** The most seconds that each may last. Those that come with every move are the shortest. */
const LONGEST: Partial<Record<Sound, number>> = {
  hop: 0.1,
  move: 0.1,
  capture: 0.2,
  roll: 0.4,
  blast: 1,
  warning: 1,
  win: 1.5,
  loss: 1.5,
};

function seeded(): () => number {
  let state = 1;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

const alone = (sound: Sound) => new Mixer(seeded()).start(sound, 0, 1).samples;
const peakOf = (samples: Float32Array) => samples.reduce((a, b) => Math.max(a, Math.abs(b)), 0);
const powerOf = (samples: Float32Array) => samples.reduce((sum, each) => sum + each * each, 0);

/** In decibels below full scale, over its loudest twentieth of a second. */
function loudnessOf(samples: Float32Array): number {
  const span = SAMPLE_RATE / 20;
  const starts = Array.from({ length: samples.length / 400 }, (_, step) => 400 * step);
  const most = Math.max(...starts.map((start) => powerOf(samples.subarray(start, start + span))));
  return 10 * Math.log10(most / span);
}

/** The share of its power that changes slowly, below about 250 Hz. */
function bassOf(samples: Float32Array): number {
  let level = 0;
  const smoothed = samples.map((sample) => {
    level += 0.05 * (sample - level);
    return level;
  });
  return powerOf(smoothed) / powerOf(samples);
}

function mixed(sounds: readonly Sound[], gap: number) {
  const [mixer, mix] = [new Mixer(seeded()), new Float32Array(5 * SAMPLE_RATE)];
  const gains = sounds.map((sound, count) => {
    const { samples, gain } = mixer.start(sound, count * gap, 1);
    const first = Math.round(count * gap * SAMPLE_RATE);
    for (const [index, sample] of samples.entries()) mix[first + index] += gain * sample;
    return gain;
  });
  return { mix, gains };
}

test.each(SOUNDS)("%s is short, audible and not harsh, and has no click at either end", (sound) => {
  const samples = alone(sound);
  expect(samples.length / SAMPLE_RATE).toBeLessThanOrEqual(LONGEST[sound] ?? 0.6);
  expect(peakOf(samples)).toBeLessThan(0.7);
  expect(loudnessOf(samples)).toBeGreaterThan(-36);
  expect(loudnessOf(samples)).toBeLessThan(-10);
  expect(peakOf(Float32Array.of(samples[0], ...samples.subarray(-20)))).toBeLessThan(0.001);
});

test("a blast is the loudest sound and a hop the quietest", () => {
  const ranked = SOUNDS.toSorted((a, b) => loudnessOf(alone(a)) - loudnessOf(alone(b)));
  expect([ranked[0], ranked.at(-1)]).toEqual(["hop", "blast"]);
});

test("a blast has weight, and glass has none", () => {
  expect(bassOf(alone("blast"))).toBeGreaterThan(0.6);
  expect(bassOf(alone("glass"))).toBeLessThan(0.02);
});

test.each(SOUNDS)("each %s differs from the one before, and is about as loud", (sound) => {
  const mixer = new Mixer(seeded());
  const takes = [0, 2, 4, 6, 8].map((now) => mixer.start(sound, now, 1).samples);
  for (const [index, take] of takes.slice(1).entries()) {
    expect(peakOf(take.map((sample, at) => sample - takes[index][at]))).toBeGreaterThan(0.005);
    expect(Math.abs(loudnessOf(take) - loudnessOf(takes[index]))).toBeLessThan(4);
  }
});

test.each([0, 0.011, 0.045, 0.12])("nothing clips when sounds come %d seconds apart", (gap) => {
  for (const sounds of [Array(25).fill("blast"), [...SOUNDS, ...SOUNDS.toReversed()]]) {
    const peak = peakOf(mixed(sounds.slice(0, 28), gap).mix);
    expect(peak).toBeLessThan(0.93);
    expect(peak).toBeGreaterThan(0.3);
  }
});

test("at the usual pace of a chain, every blast is at its full volume", () => {
  expect(mixed(["blast", "blast", "blast"], 0.39).gains).toEqual([1, 1, 1]);
});

test("a check is heard over any number of blasts", () => {
  expect(mixed([...Array(20).fill("blast"), "check"], 0).gains.at(-1)).toBeGreaterThan(0.5);
});
