import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { RoomCommand } from "../generated/online";
import { Button } from "../shell/controls";
import { TextEntry } from "../shell/Sharing";
import type { RoomClient } from "./client";
import { Invitation } from "./Invitation";
import { keep } from "./pocket";
import { type Furnishing, Seats } from "./Seats";

interface ClientProps {
  readonly client: RoomClient;
}

/** The room as a dialog shows it during a game. */
export function RoomPage({ fate, ...furnishing }: Furnishing & { readonly fate: string }) {
  const { client } = furnishing;
  const room = client.room.value;
  const isAsking = useSignal(false);
  if (room === null) return null;
  const adjourn = () => {
    isAsking.value = room.phase === "playing" && !isAsking.value;
    if (!isAsking.value) void client.tell<RoomCommand>({ type: "adjourn" });
  };
  return (
    <>
      <Invitation client={client} />
      <Seats room={room} {...furnishing} />
      <small>{fate}</small>
      <div class="row">
        <Rename client={client} />
        {client.isHost.value && (
          <Button look={isAsking.value ? "danger" : undefined} onClick={adjourn}>
            {isAsking.value ? "End this game for everyone" : "Back to the lobby"}
          </Button>
        )}
      </div>
    </>
  );
}

export function Rename({ client }: ClientProps) {
  const isOpen = useSignal<boolean | null>(null);
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isOpen.value !== null) holder.current?.querySelector<HTMLElement>("input, button")?.focus();
  }, [isOpen.value]);

  const rename = async (name: string) => {
    if (!(await client.tell<RoomCommand>({ type: "rename", name }))) return;
    keep("name", name);
    isOpen.value = false;
  };
  const open = () => {
    isOpen.value = true;
  };
  const name = client.person(client.member.value)?.name;
  return (
    <div ref={holder} class="rename">
      {isOpen.value ? (
        <TextEntry label="Your name" verb="Rename" initial={name} onSubmit={rename} />
      ) : (
        <Button look="quiet" onClick={open}>
          Change my name
        </Button>
      )}
    </div>
  );
}

/** Who wants a rematch, and the way to ask for one. */
export function rematchOf(client: RoomClient) {
  const keen = client.room.value?.rematch ?? [];
  const hasAsked = keen.includes(client.member.value);
  const names = keen.map((id) => client.person(id)?.name).join(" and ");
  const wish = `${names} ${keen.length > 1 ? "want" : "wants"} a rematch.`;
  return {
    hasAsked,
    news: hasAsked ? "You have asked for a rematch." : keen.length > 0 ? wish : "",
    ask: () => client.tell<RoomCommand>({ type: "rematch" }),
  };
}
