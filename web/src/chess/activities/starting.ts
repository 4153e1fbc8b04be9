import type { OpenDaily, OpenLesson, OpenOpponent, OpenPuzzle } from "../../generated/chess";
import { showRefusal } from "../../shell/remark";
import { message } from "../../shell/text";
import { confirmThen } from "../modals/modal";
import { local } from "../table";

/** Opens an activity's table, and asks first if that gives up an unfinished game. */
export async function start(query: OpenLesson | OpenPuzzle | OpenOpponent | OpenDaily) {
  await local?.openFor(query, (outcome) => {
    const refusal = "refusal" in outcome ? outcome.refusal : null;
    if (refusal?.code !== "unconfirmed" || !("is_confirmed" in query)) return showRefusal(outcome);
    const confirmed = () => start({ ...query, is_confirmed: true });
    confirmThen(
      message("menu-give-up-question"),
      refusal.message,
      message("menu-give-up"),
      confirmed,
    );
  });
}
