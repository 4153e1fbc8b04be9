/** The table that this page plays at. Exactly one of `local` and `room` is set. */

import { computed, signal } from "@preact/signals";
import { DEFAULT_PREFERENCES } from "../generated/ludo";
import { openTable } from "../net/open";
import type { Presenter, Step } from "../net/steps";
import { pause, until } from "../shell/motion";
import { PACES } from "./pace";
import { type Scene, sceneOf } from "./scene";
import { Stage } from "./stage";
import type { Ludo } from "./types";

export type Page =
  | "game"
  | "settings"
  | "dice"
  | "records"
  | "room"
  | "score"
  | "friends"
  | "sharing"
  | "share"
  | "past";

export const FILE_STEM = "ludo-loop";

export const stage = new Stage();
/** Which page of the dialog is open. */
export const openPage = signal<Page | null>(null);

const presenter: Presenter<Ludo> = {
  reset: (step) => stage.reset(sceneFor(step)),
  present: (step, hurry) => stage.present(step.events, sceneFor(step), hurry),

  // It pauses before a bot's step or an automatic one, so that a person can follow it, and then
  // takes the automatic one. Neither is taken behind the Options.
  async linger(_, hurry) {
    const scene = stage.scene.value;
    if (!scene || (scene.phase !== "wait" && !scene.automatic)) return;
    const pace = PACES[scene.preferences.speed];
    await pause(scene.automatic ? pace.personWaits : pace.botThinks, hurry);
    await until(() => openPage.value === null && !store.isBusy.value, hurry);
    // Of the tabs that show one stored game, only the leader acts by itself.
    if (scene.automatic && !hurry.aborted && (local?.isLeader ?? true)) {
      void store.send(scene.automatic, { isAutomatic: true });
    }
  },
};

export const { store, local, room, settings, preference } = openTable("ludo", presenter, {
  preferences: DEFAULT_PREFERENCES,
});

/** Null unless a finished game is being replayed. */
export const playback = computed(() => store.step.value?.local?.temporary ?? null);

function sceneFor(step: Step<Ludo>): Scene | null {
  return sceneOf(step, settings.current.peek().preferences);
}
