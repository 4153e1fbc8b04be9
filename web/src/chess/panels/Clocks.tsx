import { mdiPause, mdiPlay } from "@mdi/js";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../shell/controls";
import { capitalised } from "../../shell/text";
import { readyAt } from "../presenter";
import { isAnimating } from "../stage";
import { ownSide, view } from "../state";
import { room, store, tell } from "../table";

const TICK_MS = 100;
const LOW_MS = 10_000;

export function reading(milliseconds: number): string {
  if (milliseconds < LOW_MS) return `0:0${(Math.floor(milliseconds / 100) / 10).toFixed(1)}`;
  const seconds = Math.floor(milliseconds / 1000);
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

/** Two people at one device have only their colours to go by, unless they came from a room. */
function playerName(side: "white" | "black"): string {
  const seat = view.value.seats.find(({ colour }) => colour === side);
  if (seat?.bot) return "AI";
  return room?.playerAt(side)?.name || seat?.name || capitalised(side);
}

/** Counts down from the table's own reading. The table alone decides when a flag falls. */
export function Clocks() {
  const { aids, clock, phase, turn } = view.value;
  const countedTo = clock?.counted_to ?? null;
  const since = countedTo === null ? readyAt.value : store.localTime(countedTo);
  // A room's clocks don't wait for a page that has lost its connection.
  const isCounted = room !== null || store.isOnline.value;
  const isRunning =
    phase === "play" && clock?.is_paused === false && isCounted && !isAnimating.value;
  const now = useNow(isRunning && since !== null);

  if (clock === null || phase === "setup") return null;
  const spent = phase === "play" && since !== null ? Math.max(0, now - since) : 0;
  return (
    <div class="media clocks">
      {(["white", "black"] as const).map((side, seat) => {
        const left = Math.max(0, (clock.left[seat] ?? 0) - (side === turn ? spent : 0));
        const isOnTurn = side === turn && phase === "play";
        const look = `card clock ${isOnTurn ? "running" : ""} ${left < LOW_MS ? "low" : ""}`;
        const name = !room && side === ownSide.value ? null : playerName(side);
        return (
          <div
            key={side}
            class={look}
            role="timer"
            aria-label={name ? `${name}’s clock` : "Your clock"}
          >
            <small>
              <span class={`side ${side}`} />
              <bdi>{name ?? "You"}</bdi>
            </small>
            {reading(left)}
          </div>
        );
      })}
      {phase === "play" && aids.pause && (
        <Button
          icon={clock.is_paused ? mdiPlay : mdiPause}
          label={clock.is_paused ? "Resume clocks" : "Pause clocks"}
          onClick={() => tell({ type: "pause", is_paused: !clock.is_paused })}
        />
      )}
    </div>
  );
}
