/** A player's preferences, and in chess their design and armies, in either way to play. */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { GameName } from "../net/backend";
import type { GameTypes } from "../net/steps";
import type { Store } from "../net/store";
import {
  addRoomChoices,
  type Choices,
  dropRoomChoices,
  overlaid,
  roomChoices,
} from "./roomChoices";
import { SaveStore } from "./saveStore";

export interface Settings<T extends GameTypes["settings"]> {
  readonly current: ReadonlySignal<T>;
  prefer(change: Partial<T["preferences"]>): Promise<void>;
  /** Has rooms use what a command has just saved, whatever was chosen in them before. */
  remember(change: Partial<T>): void;
}

/** The formats of the stored profile that are known here. Any other is left unread. */
const PROFILE_FORMATS: unknown[] = [1, 2];

/** They are the profile's, which the backend changes. */
export function settingsInLocalPlay<G extends GameTypes>(
  store: Store<G>,
  game: GameName,
  defaults: G["settings"],
): Settings<G["settings"]> {
  const current = computed(() => (store.step.value?.local ?? defaults) as G["settings"]);
  let unconfirmed: { readonly preferences: object } | null = null;
  // Saving what the profile has already changes nothing there, but is still the latest choice.
  const remember = (change: Choices) => dropRoomChoices(game, {}, change);
  return {
    current,
    async prefer(change) {
      // It builds on a change that is still on its way, so two quick ones don't undo each other.
      const preferences = { ...(unconfirmed ?? current.peek()).preferences, ...change };
      const command = { type: "set-preferences", preferences };
      unconfirmed = command;
      if (await store.tell(command)) remember({ preferences: change });
      await store.drawn();
      if (unconfirmed === command) unconfirmed = null;
    },
    remember,
  };
}

/** Those chosen in rooms lie over those of the stored profile, which is only read. */
export function settingsInRoom<G extends GameTypes>(
  store: Store<G>,
  game: GameName,
  defaults: G["settings"],
): Settings<G["settings"]> {
  type Some = Partial<G["settings"]>;
  const chosen = signal(roomChoices(game));
  const profile = signal<Some>({});
  const current = computed(() => overlaid(overlaid(defaults, profile.value), chosen.value));
  current.subscribe(() => store.redraw());

  const saves = new SaveStore(game, () => {});
  void saves.refresh().then(() => {
    const saved = saves.current.profile as (Some & { format?: unknown }) | null;
    if (saved && PROFILE_FORMATS.includes(saved.format)) profile.value = saved;
  });

  const remember = (change: Choices) => {
    addRoomChoices(game, change);
    chosen.value = overlaid(chosen.peek(), change);
  };
  return {
    current,
    async prefer(change) {
      remember({ preferences: change });
    },
    remember,
  };
}
