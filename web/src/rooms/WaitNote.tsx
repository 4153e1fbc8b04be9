/** Shows a room's waits, with their countdowns. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { fillSlot, SLOT } from "../shell/slot";
import { message, type Sentences, say } from "../shell/text";
import { minutesAndSeconds, useNow } from "../shell/time";
import { formatDate } from "../text/intl";
import type { RoomProps } from "./Seats";
import { currentOf, othersWaits, type Situation, type Wait } from "./waits";

const DEADLINE: Intl.DateTimeFormatOptions = {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "2-digit",
  minute: "2-digit",
};

export interface ShownWait extends Wait {
  /** Its sentences, as of now. */
  readonly text: Sentences;
  /** The same, with the countdown apart so that a screen reader doesn't speak every second. */
  readonly content: ComponentChildren;
}

/** None while the page is offline, since it can't know whether the room's time is running. */
export function useWait(
  { room, bots }: RoomProps,
  waitsOf: (situation: Situation) => Wait[],
): ShownWait | undefined {
  const { store, patience, keptUntil } = room;
  const view = store.isOnline.value && !room.entry.value ? room.view.value : null;
  const [member, hasBots] = [room.member.value, bots.length > 0];
  const dateOf = (time: number) => formatDate(room.timeOfDay(time), DEADLINE);
  const waits = view ? waitsOf({ view, member, patience, hasBots, keptUntil, dateOf }) : [];
  const now = performance.now() - store.localTime(0);
  const wait = currentOf(waits, now);
  const next = Math.min(...waits.map(({ from = now }) => (from > now ? from : Infinity)));
  useWakingAt(store.localTime(next));
  useNow(wait?.until !== undefined);
  if (!wait) return undefined;

  const time = minutesAndSeconds(Math.max(0, Math.ceil(((wait.until ?? now) - now) / 1000)));
  const sentencesAt = (time: string) =>
    wait.keys.map((key) => message(key, { ...wait.values, time }));
  const words = say(sentencesAt(SLOT));
  const content = <span key={words}>{fillSlot(words, <span role="timer">{time}</span>)}</span>;
  return { ...wait, text: sentencesAt(time), content };
}

/** Draws again at that time. A hidden tab runs a repeating timer only once a minute. */
function useWakingAt(time: number): void {
  const [wakings, setWakings] = useState(0);
  useLayoutEffect(() => {
    if (time === Infinity) return;
    const timer = setTimeout(() => setWakings(wakings + 1), Math.ceil(time - performance.now()));
    return () => clearTimeout(timer);
  }, [time, wakings]);
}

interface Props extends RoomProps {
  /** Draws it, or whatever has its place while there is none. */
  readonly children: (wait: ShownWait | undefined) => ComponentChildren;
}

/** Whom this member is waiting for, and what will come of it. */
export function WaitNote({ children, ...roomProps }: Props) {
  return <>{children(useWait(roomProps, othersWaits))}</>;
}
