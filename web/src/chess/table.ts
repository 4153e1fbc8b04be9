/** The table that this page plays at. Exactly one of `local` and `room` is set. */

import { openTable } from "../net/open";
import { presenter } from "./presenter";
import { type Chess, preferences } from "./state";

export const { store, local, room, settings, preference } = openTable<Chess>("chess", presenter, {
  preferences: preferences.value,
  design: null,
  armies: [],
});

export const FILE_STEM = "point-draft-chess";

export const tell = store.tell.bind(store);
export const ask = store.ask.bind(store);

settings.current.subscribe((current) => {
  preferences.value = current.preferences;
});
