import { batch, signal } from "@preact/signals";
import type { Earned, Event } from "../generated/chess";
import type { Presenter, Step } from "../net/steps";
import { isAnimated, pause, until } from "../shell/motion";
import { remark } from "../shell/remark";
import { capitalised, message, say } from "../shell/text";
import { animate, sound, soundOnly } from "./animation";
import { dropStaleSelection } from "./input/selection";
import { modal } from "./modals/modal";
import { flashes, isAnimating, setBoard } from "./stage";
import { type Chess, localCode, ownSide, past, shown, view } from "./state";

/** Long enough to see one's own move land before the answer comes. */
const AI_PAUSE_MS = 180;

/** When the page finished showing the step, which is when a suspended clock runs again. */
export const readyAt = signal<number | null>(null);
/** For screen readers: what has just happened. */
export const announcement = signal("");
export const toasts = signal<readonly Earned[]>([]);

export const presenter: Presenter<Chess> = {
  reset(step) {
    announcement.value = newsOnReturn(shown.value, step);
    show(step);
  },

  async present(step, hurry) {
    const { events, view: next } = step;
    const before = view.value;
    const isSameGame = (step.local?.code ?? null) === localCode.value && next.phase !== "setup";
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
    show(step);
    if (hasActed) announcement.value = say(next.log.at(-1)?.story ?? []);
    if (isUndone) announcement.value = say(message("page-undone", { actions: next.actions }));
    if (next.ending && before.phase === "play") {
      sound(ownSide.value === null || next.ending.winner === ownSide.value ? "win" : "end");
    }
    report(events);
  },

  async linger({ view: { seats, turn, clock } }, hurry) {
    const isBotsTurn = seats.some(({ colour, bot }) => colour === turn && bot !== null);
    if (isBotsTurn && clock === null) await pause(AI_PAUSE_MS, hurry);
    // The board is hidden until the device has been handed over, so no clock should run.
    await until(() => modal.value?.name !== "handover", hurry);
    if (!hurry.aborted) readyAt.value = performance.now();
  },
};

/** The game may have gone on unseen. Only its last action is still news. */
function newsOnReturn(last: Step<Chess> | null, { view: next, local, room }: Step<Chess>): string {
  const isSameGame = last?.local?.code === local?.code && last?.room?.round === room?.round;
  const hasActed = last !== null && isSameGame && next.actions > last.view.actions;
  return hasActed ? say(next.log.at(-1)?.story ?? []) : "";
}

function show(step: Step<Chess>): void {
  const [last, next] = [shown.value, step.view];
  const before = last?.view;
  batch(() => {
    shown.value = step;
    const isSameMoment =
      before?.actions === next.actions &&
      before.phase === next.phase &&
      before.turn === next.turn &&
      last?.local?.code === step.local?.code;
    if (!isSameMoment) {
      past.value = null;
      remark.value = null;
    }
    dropStaleSelection(isSameMoment);
    setBoard(past.value?.board ?? next.board);
    flashes.value = [];
    isAnimating.value = false;
    readyAt.value = null;
  });
}

function report(events: readonly Event[]): void {
  const remarks = events.flatMap((event) => (event.type === "remarked" ? [event.text] : []));
  if (remarks.length > 0) remark.value = { text: remarks, isError: false };
  for (const event of events) {
    if (event.type === "earned") toasts.value = [...toasts.value, event];
    if (event.type === "handed-over") {
      const side = capitalised(event.side);
      modal.value = { name: "handover", side, text: event.text };
    }
  }
}
