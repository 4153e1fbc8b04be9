import type { Answer, Command, Event, Guide, Preferences, Query, View } from "../generated/chess";
import { TableClient } from "../hosts/table";
import { presenter } from "./presenter";
import { preferences, remark } from "./store";

export interface Chess {
  command: Command;
  event: Event;
  view: View;
  guide: Guide;
  query: Query;
  answer: Answer;
}

export const table = new TableClient<Chess>("chess", presenter);

/** These mean the same even if the AI has just moved. */
const TIMELESS = new Set<Command["type"]>([
  "new-game",
  "resign",
  "pause",
  "undo",
  "set-preferences",
  "save-design",
  "delete-army",
  "load-file",
  "create-room",
  "join-room",
  "delete-room",
  "paste-room",
]);

/** Resolves to whether the command was carried out. A refusal is shown. */
export async function tell(command: Command): Promise<boolean> {
  remark.value = null;
  const refusal = await table.send(command, { insist: TIMELESS.has(command.type) });
  if (refusal) remark.value = { text: refusal.message, isError: true };
  return refusal === null;
}

/** Resolves to the answer, which is of the given type, or to null after showing the refusal. */
export async function ask<T extends Answer["type"]>(query: Query, type: T) {
  const outcome = await table.ask(query);
  if ("refusal" in outcome) remark.value = { text: outcome.refusal.message, isError: true };
  const isAnswered = "answer" in outcome && outcome.answer.type === type;
  return isAnswered ? (outcome.answer as Extract<Answer, { type: T }>) : null;
}

let preferring: Promise<unknown> = Promise.resolve();

/** Each change waits for the one before, so that two quick ones don't undo each other. */
export function prefer(change: Partial<Preferences>): void {
  preferring = preferring.then(() =>
    tell({ type: "set-preferences", preferences: { ...preferences.value, ...change } }),
  );
}
