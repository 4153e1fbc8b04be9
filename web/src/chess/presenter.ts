import { batch, signal } from "@preact/signals";
import type { Earned, Event, Guide, View } from "../generated/chess";
import type { Presenter } from "../net/store";
import { isAnimated, pause } from "../shell/motion";
import { remark } from "../shell/remark";
import { animate, soundOnly } from "./animation";
import { follow } from "./input/hand";
import { modal } from "./modals/modal";
import { sound } from "./sound";
import { flashes, isAnimating, setBoard } from "./stage";
import { capitalised, guide, opened, ownSide, past, view } from "./store";
import type { Chess } from "./table";

/** Long enough to see one's own move land before the answer comes. */
const AI_PAUSE_MS = 180;

/** When the clock that the view shows began to run. Null until the table has been told to. */
export const runningSince = signal<number | null>(null);
/** For screen readers: what has just happened. */
export const announcement = signal("");
export const toasts = signal<readonly Earned[]>([]);

export const presenter: Presenter<Chess> = {
  reset(next, nextGuide) {
    show(next, nextGuide);
  },

  async present(events, next, hurry) {
    const before = view.value;
    const isSameGame = next.room === before.room && next.phase !== "setup";
    const hasActed = isSameGame && next.actions > before.actions;
    const isUndone = isSameGame && next.actions < before.actions && events.length === 0;
    if (hasActed && isAnimated()) {
      past.value = null;
      setBoard(before.board);
      isAnimating.value = true;
      await animate(events, async (milliseconds, name) => {
        if (name && !hurry.aborted) sound(name);
        await pause(milliseconds, hurry);
      });
    } else {
      soundOnly(events);
    }
    show(next, guide.value);
    if (hasActed) announcement.value = next.log.at(-1)?.story.join(" ") ?? "";
    if (isUndone) announcement.value = `Taken back to action ${next.actions}.`;
    if (next.ending && before.phase === "play") {
      const own = ownSide(next);
      sound(own === null || next.ending.winner === own ? "win" : "end");
    }
    report(events);
  },

  async linger(next, hurry) {
    if (next.awaits_ai && next.clock === null) await pause(AI_PAUSE_MS, hurry);
    if (modal.value?.name === "handover") await handedOver(hurry);
    if (!hurry.aborted) runningSince.value = performance.now();
  },
};

/** The board is hidden until then, so no clock should run. */
function handedOver(hurry: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (hurry.aborted) return resolve();
    const finish = () => {
      stopWatching();
      resolve();
    };
    const stopWatching = modal.subscribe((open) => open?.name === "handover" || finish());
    hurry.addEventListener("abort", finish);
  });
}

function show(next: View, nextGuide: Guide): void {
  const before = opened.value?.view;
  batch(() => {
    opened.value = { view: next, guide: nextGuide };
    const isSameMoment =
      before?.actions === next.actions &&
      before.phase === next.phase &&
      before.turn === next.turn &&
      before.room === next.room;
    if (!isSameMoment) {
      past.value = null;
      remark.value = null;
    }
    follow(next, isSameMoment);
    setBoard(past.value?.board ?? next.board);
    flashes.value = [];
    isAnimating.value = false;
    runningSince.value = null;
  });
}

function report(events: readonly Event[]): void {
  const remarks = events.flatMap((event) => (event.type === "remarked" ? [event.text] : []));
  if (remarks.length > 0) remark.value = { text: remarks.join(" "), isError: false };
  for (const event of events) {
    if (event.type === "earned") toasts.value = [...toasts.value, event];
    if (event.type === "handed-over") {
      const side = capitalised(event.side);
      modal.value = { name: "handover", side, text: event.text };
    }
  }
}
