import { useLayoutEffect, useState } from "preact/hooks";
import { formatDate } from "../text/intl";

const TICK_MS = 100;

/** Such as "1:05". */
export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** The time by `performance.now`. It stands still, or at 0, while it isn't ticking. */
export function useNow(isTicking: boolean): number {
  const [now, setNow] = useState(0);
  useLayoutEffect(() => {
    if (!isTicking) return;
    setNow(performance.now());
    const timer = setInterval(() => setNow(performance.now()), TICK_MS);
    return () => clearInterval(timer);
  }, [isTicking]);
  return now;
}

export function dayAndTime(time: Date | number): string {
  return formatDate(time, { dateStyle: "medium", timeStyle: "short" });
}
