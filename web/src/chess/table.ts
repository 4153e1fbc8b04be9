import type { Answer, Command, Event, Guide, Preferences, Query, View } from "../generated/chess";
import { TableClient } from "../net/store";
import { roomCode } from "../rooms/directory";
import { requestsTo } from "../shell/requests";
import { presenter } from "./presenter";
import { OnlineChess } from "./rooms/table";
import { preferences } from "./store";

export interface Chess {
  command: Command;
  event: Event;
  view: View;
  guide: Guide;
  query: Query;
  answer: Answer;
}

/** The table, if it is an online room's. */
export const online = roomCode ? new OnlineChess(roomCode) : null;
/** The table, if it is this device's own. */
export const local = online ? null : new TableClient<Chess>("chess", presenter);
export const table = (online ?? local) as OnlineChess | TableClient<Chess>;

/** These mean the same even if the AI has just moved. */
const TIMELESS: Command["type"][] = [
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
];

export const { tell, ask } = requestsTo<Chess>(table, TIMELESS, ["undo"]);

let preferring: Promise<unknown> = Promise.resolve();

/** Each change waits for the one before, so that two quick ones don't undo each other. */
export function prefer(change: Partial<Preferences>): Promise<unknown> {
  preferring = preferring.then(() =>
    tell({ type: "set-preferences", preferences: { ...preferences.value, ...change } }),
  );
  return preferring;
}
