/** The lobby and the room's dialog, which only a room's page loads. */

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Button } from "../shell/controls";
import { message, say } from "../shell/text";
import { roomCode } from "./directory";
import type { RoomProps } from "./Seats";

const pages = signal<typeof import("./pages") | "loading" | "failed">("loading");

async function load(): Promise<void> {
  pages.value = await import("./pages").catch(() => "failed" as const);
}

if (roomCode) void load();

export function LobbyPage(props: RoomProps & { readonly children: ComponentChildren }) {
  const loaded = pages.value;
  return typeof loaded === "object" ? <loaded.LobbyPage {...props} /> : <NotLoaded />;
}

export function RoomPage(props: RoomProps) {
  const loaded = pages.value;
  return typeof loaded === "object" ? <loaded.RoomPage {...props} /> : <NotLoaded />;
}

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
