import { batch, signal } from "@preact/signals";
import type { Earned, Event, View } from "../generated/chess";
import type { Presenter, Step } from "../net/steps";
import { pause, skippable, until } from "../shell/motion";
import { onAnyPress } from "../shell/presses";
import { remark } from "../shell/remark";
import { playSound } from "../shell/sound/speaker";
import { message, type Sentences } from "../shell/text";
import { playAftermath, playEvents } from "./effects/player";
import { dropStaleSelection } from "./input/selection";
import { modal } from "./modals/modal";
import { effectLayer, isAnimating, setBoard } from "./stage";
import { type Chess, exercise, localCode, ownSide, past, shown, view } from "./state";

/** Long enough to see one's own move land before the answer comes. */
const AI_PAUSE_MS = 180;
/** Long enough to take in a lesson's new position, before the opponent moves first. */
const LEAD_PAUSE_MS = 900;

/** When the page finished showing the step, which is when a suspended clock runs again. */
export const readyAt = signal<number | null>(null);
/** For screen readers: what has just happened. */
export const announcement = signal<Sentences>([]);
export const toasts = signal<readonly Earned[]>([]);

const animation = skippable();

onAnyPress(() => {
  if (!isAnimating.peek()) return;
  animation.skip();
  effectLayer.clear();
});

export const presenter: Presenter<Chess> = {
  reset(step) {
    announcement.value = newsOnReturn(shown.value, step);
    effectLayer.clear();
    show(step);
  },

  async present(step, hurry) {
    const { events, view: next } = step;
    const before = view.value;
    const isNextExercise = exercise.value !== null && next.opening !== before.opening;
    const isSameCode = (step.local?.code ?? null) === localCode.value;
    const isSameGame = isSameCode && next.phase !== "setup" && !isNextExercise;
    const hasActed = isSameGame && next.actions > before.actions;
    const isUndone = isSameGame && next.actions < before.actions && events.length === 0;
    if (hasActed) await animate(events, before, next, animation.begin(hurry));
    else if (isUndone || !isSameGame) effectLayer.clear();
    if (isDrafting(before, next)) playSound("move");
    show(step);
    if (hasActed) announcement.value = next.latest?.story ?? [];
    if (isUndone) announcement.value = message("page-undone", { actions: next.actions });
    if (next.ending && before.phase === "play") {
      playSound(soundOfEnding(next.ending.winner));
    } else if (hasActed && next.goal?.state === "met") playSound("chime");
    report(events);
  },

  async linger({ view: { seats, turn, clock, actions } }, hurry) {
    const isBotsTurn = seats.some(({ colour, bot }) => colour === turn && bot !== null);
    const wait = exercise.value && actions === 0 ? LEAD_PAUSE_MS : AI_PAUSE_MS;
    if (isBotsTurn && clock === null) await pause(wait, hurry);
    // The board is hidden until the device has been handed over, so no clock should run.
    await until(() => modal.value?.name !== "handover", hurry);
    if (!hurry.aborted) readyAt.value = performance.now();
  },
};

async function animate(events: readonly Event[], before: View, next: View, stop: AbortSignal) {
  past.value = null;
  setBoard(before.board);
  isAnimating.value = true;
  await playEvents(events, before.board, stop);
  playAftermath(before.board, next);
}

/** Whether the step set a piece down in a draft. */
function isDrafting(before: View, next: View): boolean {
  const isInDraft = before.phase === "setup" && next.phase === "setup";
  return isInDraft && next.board.pieces.length > before.board.pieces.length;
}

function soundOfEnding(winner: View["turn"] | null) {
  if (winner === null) return "chime";
  return ownSide.value === null || winner === ownSide.value ? "win" : "loss";
}

/** The game may have gone on unseen. Only its last action is still news. */
function newsOnReturn(last: Step<Chess> | null, step: Step<Chess>): Sentences {
  const next = step.view;
  const isSameGame = last?.room?.round === step.room?.round && isSameTable(last, step);
  const hasActed = last !== null && isSameGame && next.actions > last.view.actions;
  return hasActed ? (next.latest?.story ?? []) : [];
}

function isSameTable(last: Step<Chess> | null, { view: next, local }: Step<Chess>): boolean {
  const isSameKind = last?.local?.temporary?.purpose === local?.temporary?.purpose;
  return isSameKind && last?.local?.code === local?.code && last?.view.opening === next.opening;
}

function show(step: Step<Chess>): void {
  const [last, next] = [shown.value, step.view];
  const before = last?.view;
  batch(() => {
    shown.value = step;
    const isSameMoment =
      isSameTable(last, step) &&
      before?.actions === next.actions &&
      before.phase === next.phase &&
      before.turn === next.turn;
    if (!isSameMoment) {
      past.value = null;
      remark.value = null;
    }
    // A piece that was taken up for a premove stays in hand when the turn comes.
    const isWaitOver =
      isSameTable(last, step) && Boolean(last?.private.premoves.length) && next.phase === "play";
    dropStaleSelection(isSameMoment, isWaitOver);
    setBoard(past.value?.board ?? next.board);
    isAnimating.value = false;
    readyAt.value = null;
  });
}

function report(events: readonly Event[]): void {
  const remarks = events.flatMap((event) =>
    event.type === "remarked" || event.type === "draft-timed-out" ? [event.text] : [],
  );
  if (remarks.length > 0) remark.value = { text: remarks, isError: false };
  for (const event of events) {
    if (event.type === "earned") toasts.value = [...toasts.value, event];
    if (event.type === "handed-over") {
      modal.value = { name: "handover", side: event.side, text: event.text };
    }
  }
}
