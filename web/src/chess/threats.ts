/** What the enemy could do next turn. It is asked for while the switch is on, or an enemy is pressed. */

import { computed, effect, signal, untracked } from "@preact/signals";
import type { ThreatsFound } from "../generated/chess";
import { premove } from "./input/premove";
import { tapped } from "./input/selection";
import { isAnimating } from "./stage";
import {
  facing,
  past,
  pieceOn,
  positionKey,
  preferences,
  privateView,
  purpose,
  seat,
  shownActions,
  view,
} from "./state";
import { room, settings, store } from "./table";

const answered = signal<{ readonly about: string; readonly found: ThreatsFound } | null>(null);

/** Whose pieces are in question. Whoever has no one side gets the side to move. */
export const threatened = computed(() => {
  return (purpose.value === "replay" ? facing.value : seat.value) ?? view.value.turn;
});

export const areThreatsOn = computed(() => view.value.shows_threats && preferences.value.threats);

const pressedEnemy = computed(() => {
  const piece = view.value.shows_threats ? pieceOn(tapped.value)?.piece : undefined;
  return piece?.side !== threatened.value && piece?.side !== "neutral" ? piece : undefined;
});

const subject = computed(() => `${threatened.value} ${positionKey}`);

const found = computed(() =>
  answered.value?.about === subject.value && !isAnimating.value ? answered.value.found : null,
);

/** Null while the switch is off, or the answer has yet to come. */
export const threats = computed(() => (areThreatsOn.value ? found.value : null));

/** All that the enemy piece which was last pressed could do. */
export const prospect = computed(() => {
  const [piece, all] = [pressedEnemy.value, found.value];
  if (!piece || !all) return null;
  return {
    piece,
    squares: all.reaches.find((each) => each.piece === piece.id)?.squares ?? [],
    threats: all.threats.filter(({ attacker }) => attacker === piece.id),
  };
});

/** Those on show that the piece makes, or is the victim of. */
export function threatsOf(id: number | undefined) {
  const all = threats.value?.threats ?? prospect.value?.threats ?? [];
  return all.filter(({ victim, attacker }) => victim === id || attacker === id);
}

export function toggleThreats(): void {
  if (view.value.shows_threats) void settings.prefer({ threats: !preferences.value.threats });
}

/** Call it once the first step is shown. */
export function followThreats(): void {
  // A room finds them only for the present.
  const isWanted = computed(
    () => (areThreatsOn.value || pressedEnemy.value !== undefined) && !(room && past.value),
  );
  effect(() => {
    // A premove mustn't wait behind the question.
    if (!isWanted.value || !store.isOnline.value || (premove.value && privateView.value.may_act))
      return;
    const about = subject.value;
    untracked(async () => {
      if (answered.value?.about === about) return;
      const [side, actions] = [threatened.value, shownActions.value];
      const outcome = await store.query({ type: "find-threats", side, actions });
      if ("answer" in outcome && outcome.answer.type === "threats-found") {
        answered.value = { about, found: outcome.answer };
      }
    });
  });
}
