import type { Store } from "../net/store";
import { say } from "./text";
import { UndoOffer } from "./undo";

interface Props {
  readonly store: Store;
  /** A room's game, unlike this device's own, doesn't wait for the connection. */
  readonly isInRoom: boolean;
}

/** Trouble with the connection or with storage, over either game. */
export function Notices({ store: { isOnline, notice }, isInRoom }: Props) {
  const shown = notice.value;
  return (
    <div class="notices" role="alert">
      {!isOnline.value && (
        <p class="notice">
          Can’t reach Parlour.{" "}
          {isInRoom
            ? "Your place is kept while this page reconnects."
            : "Your game will go on as soon as it is back."}
        </p>
      )}
      {shown && (
        <p class="notice">
          {say(shown.text)}
          <button
            type="button"
            onClick={() => {
              notice.value = null;
              shown.remedy?.run();
            }}
          >
            {shown.remedy?.label ?? "OK"}
          </button>
        </p>
      )}
      <UndoOffer />
    </div>
  );
}
