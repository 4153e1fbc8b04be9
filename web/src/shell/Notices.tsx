import type { Store } from "../net/store";
import { roomCode } from "../rooms/directory";
import { say, t } from "./text";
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
        <p class="notice">{t(roomCode ? "notice-offline-in-room" : "notice-offline")}</p>
      )}
      {shown && (
        <p class="notice">
          {say(shown.text)}
          <button type="button" onClick={dismiss}>
            {shown.remedy ? say(shown.remedy.label) : t("label-ok")}
          </button>
        </p>
      )}
      <UndoOffer />
    </div>
  );
}
