import type { ReadonlySignal } from "@preact/signals";
import type { GameTypes } from "../net/store";
import { remark } from "./remark";
import { withdrawUndo } from "./undo";

type Tagged = { readonly type: string };

interface Refused {
  readonly code: string;
  readonly message: string;
}

/** A table of this device's own, or a room's. */
export interface Requestable<G extends GameTypes> {
  readonly isBusy: ReadonlySignal<boolean>;
  readonly isOnline: ReadonlySignal<boolean>;
  send(
    command: G["command"],
    options?: { insist: boolean; repeats: boolean },
  ): Promise<Refused | null>;
  ask(query: G["query"]): Promise<{ readonly answer: G["answer"] } | { readonly refusal: Refused }>;
}

const PATIENCE_MS = 30_000;
const UNANSWERED: Refused = {
  code: "unavailable",
  message: "Can’t reach Parlour. Your game is safe: try again when Parlour is back.",
};

/** A command can wait for the server to come back, but a player waits for an answer. */
export function answerTo<Query, Answer>(
  table: Pick<Requestable<GameTypes & { query: Query; answer: Answer }>, "isOnline" | "ask">,
  query: Query,
): Promise<{ readonly answer: Answer } | { readonly refusal: Refused }> {
  return new Promise((resolve) => {
    const giveUp = () => resolve({ refusal: UNANSWERED });
    if (!table.isOnline.value) return giveUp();
    const stopWatching = table.isOnline.subscribe((isOnline) => isOnline || giveUp());
    AbortSignal.timeout(PATIENCE_MS).onabort = giveUp;
    table.ask(query).then(resolve).finally(stopWatching);
  });
}

/**
 * Ways to address a table that show its refusals. `timeless` commands outlast a bot's move, and
 * `repeatable` ones count once for each press, even while the first is waiting.
 */
export function requestsTo<G extends GameTypes & { command: Tagged; answer: Tagged }>(
  table: Requestable<G>,
  timeless: readonly G["command"]["type"][],
  repeatable: readonly G["command"]["type"][] = [],
) {
  /** Resolves to whether the command was carried out. */
  async function tell(command: G["command"]): Promise<boolean> {
    remark.value = null;
    withdrawUndo();
    const refusal = await table.send(command, {
      insist: timeless.includes(command.type),
      repeats: repeatable.includes(command.type),
    });
    if (refusal) remark.value = { text: refusal.message, isError: true };
    return refusal === null;
  }

  /** Resolves to the answer, which is of the given type, or to null if it was refused. */
  async function ask<T extends G["answer"]["type"]>(query: G["query"], type: T) {
    const outcome = await answerTo<G["query"], G["answer"]>(table, query);
    if ("refusal" in outcome) remark.value = { text: outcome.refusal.message, isError: true };
    const isAnswered = "answer" in outcome && outcome.answer.type === type;
    return isAnswered ? (outcome.answer as Extract<G["answer"], { type: T }>) : null;
  }

  return { tell, ask };
}
