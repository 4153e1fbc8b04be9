/** A room's page can't change the profile. It leaves its results here, for local play to add. */

import type { GameName } from "../net/backend";
import type { LocalPlay } from "../net/localPlay";
import { until } from "../shell/motion";
import { localSettings } from "./localSettings";

const OUTCOMES: unknown[] = ["win", "draw", "loss"];

/** Each has a key of its own, so that no tab writes over another's. */
function prefixOf(game: GameName): string {
  return `result.${game}.`;
}

export function leaveResults(game: GameName, results: Readonly<Record<string, string>>): void {
  for (const [id, outcome] of Object.entries(results)) {
    localSettings.set(prefixOf(game) + id, outcome);
  }
}

/** Now, and whenever the player comes back to this page. */
export function followResults(local: LocalPlay): void {
  const take = () => document.hidden || takeResults(local);
  document.addEventListener("visibilitychange", take);
  addEventListener("focus", take);
  void take();
}

async function takeResults({ game, store, saves, shownTable }: LocalPlay): Promise<void> {
  const prefix = prefixOf(game);
  const left = localSettings
    .suffixesOf(prefix)
    .map((id) => [id, localSettings.get(prefix + id)] as const)
    .filter(([, outcome]) => OUTCOMES.includes(outcome));
  if (left.length === 0) return;
  await until(() => store.step.value && shownTable.value === null);
  const command = { type: "add-online-results", results: Object.fromEntries(left) };
  if ((await store.send(command, { isAutomatic: true })) || !saves.isStored) return;
  for (const [id] of left) localSettings.remove(prefix + id);
}
