/** The table that this page plays at. Exactly one of `local` and `room` is set. */

import type { Report } from "../generated/chess";
import { Analyser } from "../net/analyser";
import { openTable } from "../net/open";
import { presenter } from "./presenter";
import { type Chess, preferences } from "./state";

export const { store, local, room, settings, preference } = openTable<Chess>("chess", presenter, {
  preferences: preferences.value,
  design: null,
  armies: [],
});

/** Null in a room. */
export const analyser = local && new Analyser<Report, Chess>(local);

export const FILE_STEM = "point-draft-chess";

export const tell = store.tell.bind(store);
export const ask = store.ask.bind(store);

settings.current.subscribe((current) => {
  preferences.value = current.preferences;
});
