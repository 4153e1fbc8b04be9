/** The player's local date, which follows midnight and any change of the clock. */

import { signal } from "@preact/signals";

/** A timer for midnight would be wrong after a sleep, or a change of the clock. */
const CHECK_MS = 15_000;

/** As 2027-01-31, by the calendar and never by a count of hours. */
export function localDate(daysAgo = 0, now = new Date()): string {
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo);
  return new Date(day).toISOString().slice(0, 10);
}

export const today = signal(localDate());

export function checkDate(): string {
  today.value = localDate();
  return today.peek();
}

setInterval(checkDate, CHECK_MS);
document.addEventListener("visibilitychange", checkDate);
