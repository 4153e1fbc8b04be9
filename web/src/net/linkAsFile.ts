/** A room has no local table, and replaying a long game would hold the room up. So it opens one. */

import type { GameName } from "./backend";
import { Connection } from "./connection";
import type { Outcome } from "./requestQueue";
import { unanswered } from "./store";

export function linkAsFile(game: GameName, link: string): Promise<Outcome<{ text: string }>> {
  return new Promise((resolve) => {
    const finish = (outcome: Outcome<{ text: string }>) => {
      connection.close();
      resolve(outcome);
    };
    const nothing = { profile: null, index: null, record: null, temporary: null, table: null };
    const connection: Connection = new Connection("/socket", {
      opened() {
        connection.send({ type: "hello", build: BUILD_ID, game, revision: 0, ...nothing });
        connection.send({ type: "ask", id: 1, query: { type: "link-as-file", link } });
      },
      received(message) {
        if (message.type === "answer") finish({ answer: message.answer as { text: string } });
        if (message.type === "refusal") finish({ refusal: message });
      },
      // The connection is about to try again, which only a later close prevents.
      closed: () => queueMicrotask(() => finish({ refusal: unanswered() })),
    }).open();
  });
}
