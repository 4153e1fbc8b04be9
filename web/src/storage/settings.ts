/** A player's preferences, and in chess their design and armies, in either way to play. */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { GameName } from "../net/backend";
import type { GameTypes } from "../net/steps";
import type { Store } from "../net/store";
import { localSettings } from "./localSettings";
import { SaveStore } from "./saveStore";
import { tryStorage } from "./webStorage";

export interface Settings<T extends GameTypes["settings"]> {
  readonly current: ReadonlySignal<T>;
  prefer(change: Partial<T["preferences"]>): Promise<void>;
  /** Keeps a choice that was made in a room. In local play the profile has it already. */
  remember(change: Partial<T>): void;
}

/** The formats of the stored profile that are known here. Any other is left unread. */
const PROFILE_FORMATS: unknown[] = [1, 2];

/** They are the profile's, which the backend changes. */
export function settingsInLocalPlay<G extends GameTypes>(
  store: Store<G>,
  defaults: G["settings"],
): Settings<G["settings"]> {
  const current = computed(() => (store.step.value?.local ?? defaults) as G["settings"]);
  let unconfirmed: { readonly preferences: object } | null = null;
  return {
    current,
    async prefer(change) {
      // It builds on a change that is still on its way, so two quick ones don't undo each other.
      const preferences = { ...(unconfirmed ?? current.peek()).preferences, ...change };
      const command = { type: "set-preferences", preferences };
      unconfirmed = command;
      await store.tell(command);
      await store.drawn();
      if (unconfirmed === command) unconfirmed = null;
    },
    remember() {},
  };
}

/** Those chosen in rooms lie over those of the stored profile, which is only read. */
export function settingsInRoom<G extends GameTypes>(
  store: Store<G>,
  game: GameName,
  defaults: G["settings"],
): Settings<G["settings"]> {
  type Some = Partial<G["settings"]>;
  const stored = (): Some => ({ ...tryStorage(() => JSON.parse(localSettings.get(game) ?? "{}")) });
  const chosen = signal(stored());
  const profile = signal<Some>({});
  const current = computed(() => {
    const all = { ...defaults, ...profile.value, ...chosen.value };
    return { ...all, preferences: { ...defaults.preferences, ...all.preferences } };
  });
  current.subscribe(() => store.redraw());

  const saves = new SaveStore(game, () => {});
  void saves.refresh().then(() => {
    const saved = saves.current.profile as (Some & { format?: unknown }) | null;
    if (saved && PROFILE_FORMATS.includes(saved.format)) profile.value = saved;
  });

  const remember = (change: Some) => {
    localSettings.set(game, JSON.stringify({ ...stored(), ...change }));
    chosen.value = { ...chosen.peek(), ...change };
  };
  return {
    current,
    async prefer(change) {
      remember({ preferences: { ...current.peek().preferences, ...change } } as Some);
    },
    remember,
  };
}
