/** Tells a member that the others are waiting for them, or have stopped waiting. */

import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../shell/controls";
import { playSound } from "../shell/sound/speaker";
import { say, t } from "../shell/text";
import type { RoomProps } from "./Seats";
import { flagWarning } from "./title";
import { type ShownWait, useWait } from "./WaitNote";
import { ownWaits, type Wait } from "./waits";

/** A page has one. It flags the tab, sounds, and takes any press or key as an answer. */
export function IdleWarning(roomProps: RoomProps) {
  const { store } = roomProps.room;
  const wait = useWait(roomProps, ownWaits);
  const title = wait ? titleKeyOf(wait) : null;
  const isPressEnough = wait?.action === "stay";

  useLayoutEffect(() => {
    flagWarning(title);
    if (title) playSound("warning");
  }, [title]);

  useLayoutEffect(() => {
    if (!isPressEnough) return;
    const listening = new AbortController();
    // These come last, so the page isn't yet busy when the press does its own work.
    for (const type of ["click", "keyup"]) {
      addEventListener(type, () => store.send({ type: "stay" }), { signal: listening.signal });
    }
    return () => listening.abort();
  }, [isPressEnough, store]);

  return null;
}

function titleKeyOf({ action }: Wait): string {
  if (action === "stay") return "warning-still-there";
  return action === "return" ? "warning-title-idle" : "warning-title-move";
}

/** Each screen has its own place for it. So has a dialog, since nothing behind that can be pressed. */
export function IdleBanner(roomProps: RoomProps) {
  const wait = useWait(roomProps, ownWaits);
  if (!wait) return null;
  return (
    <section class="notice wait-banner own" aria-label={t("warning-section")}>
      {wait.content}
      <SaidOnce key={wait.keys.join()} wait={wait} />
      {wait.action && (
        <Button look="primary" onClick={() => roomProps.room.store.send({ type: "stay" })}>
          {t(wait.action === "stay" ? "warning-stay" : "warning-return")}
        </Button>
      )}
    </section>
  );
}

function SaidOnce({ wait }: { readonly wait: ShownWait }) {
  const [text] = useState(wait.text);
  return (
    <span class="visually-hidden" role="alert">
      {say(text)}
    </span>
  );
}
