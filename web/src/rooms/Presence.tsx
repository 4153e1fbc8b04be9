import { mdiSleep, mdiWifiOff } from "@mdi/js";
import type { Person } from "../generated/protocol";
import { Glyph } from "../shell/controls";
import { t } from "../shell/text";

/** A name, and whether its owner is there: by shape and in words, not by colour alone. */
export function Presence({ person }: { readonly person: Person }) {
  const ifConnected = person.is_idle ? "idle" : "connected";
  const state = person.away_since === null ? ifConnected : "away";
  return (
    <span
      class={`presence ${state === "connected" ? "here" : "away"}`}
      title={t("presence-state", { state })}
    >
      <bdi>{person.name}</bdi>
      {state !== "connected" && <Glyph path={state === "idle" ? mdiSleep : mdiWifiOff} />}
      <span class="visually-hidden"> {t("presence-after-name", { state })}</span>
    </span>
  );
}
