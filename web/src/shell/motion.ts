import { effect } from "@preact/signals";

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether to animate. A hidden tab gets no frames, and a game must not wait for them. */
export function isAnimated(): boolean {
  return !reduced.matches && !document.hidden;
}

/** Waits, or stops waiting as soon as `signal` aborts. */
export function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal.aborted) return resolve();
    const finish = () => {
      clearTimeout(timer);
      signal.removeEventListener("abort", finish);
      resolve();
    };
    const timer = setTimeout(finish, milliseconds);
    signal.addEventListener("abort", finish);
  });
}

/** Resolves once the signals that `isDue` reads make it true, or once `stop` aborts. */
export async function until(isDue: () => unknown, stop?: AbortSignal): Promise<void> {
  let stopWatching = () => {};
  await new Promise((resolve) => {
    stop?.addEventListener("abort", resolve);
    stopWatching = effect(() => {
      if (isDue() || stop?.aborted) resolve(null);
    });
  });
  stopWatching();
}

/** Calls `draw` once a frame with the share of the time gone by, and always last with 1. */
export async function tween(
  milliseconds: number,
  signal: AbortSignal,
  draw: (share: number) => void,
): Promise<void> {
  if (isAnimated()) {
    const start = performance.now();
    const step = () => {
      draw(Math.min(1, (performance.now() - start) / milliseconds));
      frame = requestAnimationFrame(step);
    };
    let frame = requestAnimationFrame(step);
    await pause(milliseconds, signal);
    cancelAnimationFrame(frame);
  }
  draw(1);
}

export function easeInOut(share: number): number {
  return share * share * (3 - 2 * share);
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** For one animation after another, each of which a player may cut short. */
export function skippable() {
  let latest = new AbortController();
  return {
    /** The signal aborts on `skip`, or with `hurry`. */
    begin(hurry: AbortSignal): AbortSignal {
      const own = new AbortController();
      latest = own;
      // Safari has no AbortSignal.any before 17.4.
      hurry.addEventListener("abort", () => own.abort());
      if (hurry.aborted) own.abort();
      return own.signal;
    },
    skip: () => latest.abort(),
  };
}
