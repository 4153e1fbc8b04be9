/** The settings that were chosen in rooms. Each holds there until it is next saved in local play. */

import type { GameName } from "../net/backend";
import { localSettings } from "./localSettings";
import { tryStorage } from "./webStorage";

/** Some of a profile's fields, and some of its preferences. */
export interface Choices {
  readonly preferences?: object;
}

export function roomChoices(game: GameName): Choices {
  return { ...tryStorage(() => JSON.parse(localSettings.get(game) ?? "{}")) };
}

export function overlaid<T extends Choices>(under: T, over: Choices): T {
  return { ...under, ...over, preferences: { ...under.preferences, ...over.preferences } };
}

export function addRoomChoices(game: GameName, chosen: Choices): void {
  localSettings.set(game, JSON.stringify(overlaid(roomChoices(game), chosen)));
}

/** Forgets each choice that differs between two states of the profile. */
export function dropRoomChoices(game: GameName, before: Choices, after: Choices): void {
  if (localSettings.get(game) === null) return;
  const { preferences = {}, ...fields } = roomChoices(game);
  const kept = {
    ...unchanged(fields, before, after),
    preferences: unchanged(preferences, before.preferences, after.preferences),
  };
  localSettings.set(game, JSON.stringify(kept));
}

function unchanged(chosen: object, before: object = {}, after: object = {}): object {
  const textOf = (values: object, key: string) => JSON.stringify(Reflect.get(values, key));
  return Object.fromEntries(
    Object.entries(chosen ?? {}).filter(([key]) => textOf(before, key) === textOf(after, key)),
  );
}
