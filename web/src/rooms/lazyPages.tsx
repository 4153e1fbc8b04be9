/** The lobby, the room's dialog, its waits and its emotes, which only a room's page loads. */

import { signal } from "@preact/signals";
import { type ComponentProps, type ComponentType, h } from "preact";
import { Button } from "../shell/controls";
import { message, say } from "../shell/text";
import { roomCode } from "./directory";

type Pages = typeof import("./pages");

const pages = signal<Pages | "loading" | "failed">("loading");

async function load(): Promise<void> {
  pages.value = await import("./pages").catch(() => "failed" as const);
}

if (roomCode) void load();

/** Draws `Meanwhile`, if there is one, until that part has loaded. */
function lazy<Name extends keyof Pages>(name: Name, Meanwhile?: ComponentType) {
  return (props: ComponentProps<Pages[Name]>) => {
    const loaded = pages.value;
    if (typeof loaded !== "object") return Meanwhile ? <Meanwhile /> : null;
    return h(loaded[name] as ComponentType<object>, props as object);
  };
}

export const LobbyPage = lazy("LobbyPage", NotLoaded);
export const RoomPage = lazy("RoomPage", NotLoaded);
export const WaitNote = lazy("WaitNote", NotLoaded);
export const IdleWarning = lazy("IdleWarning");
export const IdleBanner = lazy("IdleBanner");
export const EmoteButton = lazy("EmoteButton");
export const EmoteBubble = lazy("EmoteBubble");

/** A browser may remember that an import failed, so only a reload is sure to try it again. */
function NotLoaded() {
  if (pages.value === "loading") return null;
  return (
    <p class="notice" role="alert">
      {say(message("page-unreachable"))}
      <Button onClick={() => location.reload()}>Reload</Button>
    </p>
  );
}
