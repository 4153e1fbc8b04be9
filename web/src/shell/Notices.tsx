import type { Store } from "../net/store";
import { roomCode } from "../rooms/directory";
import { say } from "./text";
import { UndoOffer } from "./undo";

/** Trouble with the connection or with storage, over either game. */
export function Notices({ store: { isOnline, notice } }: { readonly store: Store }) {
  const shown = notice.value;
  const dismiss = () => {
    notice.value = null;
    shown?.remedy?.run();
  };
  return (
    <div class="notices" role="alert">
      {!isOnline.value && (
        <p class="notice">
          Can’t reach Parlour.{" "}
          {roomCode
            ? "Your place is kept while this page reconnects."
            : "Your game will go on as soon as it is back."}
        </p>
      )}
      {shown && (
        <p class="notice">
          {say(shown.text)}
          <button type="button" onClick={dismiss}>
            {shown.remedy?.label ?? "OK"}
          </button>
        </p>
      )}
      <UndoOffer />
    </div>
  );
}
