import { afterEach, expect, test, vi } from "vitest";
import { localDate } from "../../src/shell/today";

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["Pacific/Auckland", "2027-03-13T11:30Z", "2027-03-14", "2027-03-13"],
  ["America/Los_Angeles", "2027-01-01T07:59Z", "2026-12-31", "2026-12-30"],
  // The day before had 23 hours, so 24 hours ago was the day before that.
  ["America/New_York", "2027-03-15T04:30Z", "2027-03-15", "2027-03-14"],
  // This day has 25 hours, so 24 hours ago was the same day.
  ["America/New_York", "2027-11-08T04:30Z", "2027-11-07", "2027-11-06"],
])("in %s at %s, today is %s and yesterday %s", (zone, time, today, yesterday) => {
  vi.stubEnv("TZ", zone);
  const now = new Date(time);
  expect([localDate(0, now), localDate(1, now)]).toEqual([today, yesterday]);
});
