import { mdiPause, mdiPlay } from "@mdi/js";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../shell/controls";
import { playSound } from "../../shell/sound/speaker";
import { message, say, type Text, t } from "../../shell/text";
import { minutesAndSeconds, useNow } from "../../shell/time";
import { formatNumber } from "../../text/intl";
import { readyAt } from "../presenter";
import { isAnimating } from "../stage";
import { localCode, ownSide, view } from "../state";
import { room, store, tell } from "../table";

const LOW_MS = 10_000;
const UNKNOWN = "–:––";

function reading(milliseconds: number): string {
  if (milliseconds >= LOW_MS) return minutesAndSeconds(Math.floor(milliseconds / 1000));
  return `0:0${formatNumber(Math.floor(milliseconds / 100) / 10, { minimumFractionDigits: 1 })}`;
}

/** Two people at one device have only their colours to go by, unless they came from a room. */
function playerName(side: "white" | "black"): Text {
  const seat = view.value.seats.find(({ colour }) => colour === side);
  if (seat?.bot) return message("chess-ai");
  return room?.playerAt(side)?.name || seat?.name || message("side-name", { side });
}

/** Sounds as a player's time runs low, and again only if it has since been well above that. */
function useLowTimeWarning(side: "white" | "black", left: number | null): void {
  const warned = useRef(new Set<string>());
  const level = left === null ? null : left < LOW_MS ? "low" : left > 2 * LOW_MS ? "ample" : null;
  useLayoutEffect(() => {
    if (level === "ample") warned.current.delete(side);
    if (level !== "low" || warned.current.has(side)) return;
    warned.current.add(side);
    playSound("low-time");
  }, [side, level]);
}

/** Counts down from the table's own reading. The table alone decides when a flag falls. */
export function Clocks() {
  const { aids, phase, turn, drafters, draft_clock } = view.value;
  const clock = phase === "setup" ? draft_clock : view.value.clock;
  const charged = phase === "play" ? [turn] : drafters;
  const isLive = phase !== "over";
  const countedTo = clock?.counted_to ?? null;
  const since = countedTo === null ? readyAt.value : store.localTime(countedTo);
  const isOnline = store.isOnline.value;
  // A room's clocks run on if this page's connection has failed, and stop if the server has.
  const isUnknown = room !== null && !isOnline && isLive;
  const isRunning = isLive && clock?.is_paused === false && isOnline && !isAnimating.value;
  const now = useNow(isRunning && since !== null);

  const spent = isLive && !clock?.is_paused && since !== null ? Math.max(0, now - since) : 0;
  const isOwnTurn = (ownSide.value === turn && charged.includes(turn)) || localCode.value !== null;
  const ownTime = (clock?.left[turn === "white" ? 0 : 1] ?? 0) - spent;
  useLowTimeWarning(turn, isRunning && isOwnTurn && since !== null ? ownTime : null);

  if (clock === null) return null;
  // The server may have stopped unnoticed, so only its word makes a room's clock read zero.
  const least = room && isLive ? 100 : 0;
  return (
    <div class="media clocks">
      {(["white", "black"] as const).map((side, seat) => {
        const isOnTurn = charged.includes(side);
        const left = Math.max(
          isOnTurn ? least : 0,
          (clock.left[seat] ?? 0) - (isOnTurn ? spent : 0),
        );
        const look = `card clock ${isOnTurn ? "running" : ""} ${left < LOW_MS && !isUnknown ? "low" : ""}`;
        const name = !room && side === ownSide.value ? null : playerName(side);
        return (
          <div
            key={side}
            class={look}
            role="timer"
            aria-label={name ? t("clock-of", { name }) : t("clock-own")}
          >
            <small>
              <span class={`side ${side}`} />
              <bdi>{say(name ?? message("chess-you"))}</bdi>
            </small>
            {isUnknown ? UNKNOWN : reading(left)}
          </div>
        );
      })}
      {phase === "play" && aids.pause && (
        <Button
          icon={clock.is_paused ? mdiPlay : mdiPause}
          label={clock.is_paused ? t("clock-resume") : t("clock-pause")}
          onClick={() => tell({ type: "pause", is_paused: !clock.is_paused })}
        />
      )}
    </div>
  );
}
