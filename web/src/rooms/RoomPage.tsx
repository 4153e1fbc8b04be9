import { mdiDownload } from "@mdi/js";
import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { RoomCommand, RoomView } from "../generated/online";
import { Button } from "../shell/controls";
import { remark } from "../shell/remark";
import { answerTo } from "../shell/requests";
import { TextEntry } from "../shell/Sharing";
import { download } from "../shell/saving";
import { keep } from "../storage/localSettings";
import type { RoomClient } from "./client";
import { Invitation } from "./Invitation";
import { type Furnishing, Seats } from "./Seats";

export const RESULT_LOST = "The result and the moves will be gone for everyone.";

interface ClientProps {
  readonly client: RoomClient;
}

/** The room as a dialog shows it during a game. */
export function RoomPage({ fate, ...furnishing }: Furnishing & { readonly fate: string }) {
  const { client, fileStem } = furnishing;
  const room = client.room.value;
  if (room === null) return null;
  const save = async () => {
    const outcome = await answerTo<object, { readonly text: string }>(client, {
      type: "export-file",
    });
    if ("answer" in outcome) download(fileStem, outcome.answer.text);
    else remark.value = { text: outcome.refusal.message, isError: true };
  };
  return (
    <>
      <Invitation client={client} />
      <Seats room={room} {...furnishing} />
      <small>{fate}</small>
      {room.phase === "playing" && (
        <small>
          This game is kept until at least {client.keptUntil.value}. A saved copy lets you go on
          with it on one device.
        </small>
      )}
      <Button icon={mdiDownload} onClick={save}>
        Save this game as a file
      </Button>
      {/* The key closes its question when the game changes. */}
      <Leaving key={`${room.round} ${room.phase}`} client={client} room={room} />
    </>
  );
}

function Leaving({ client, room }: ClientProps & { readonly room: RoomView }) {
  const wasPressed = useSignal(false);
  const question = useRef<HTMLDivElement>(null);
  const mayAdjourn = client.isHost.value && !room.is_binding;
  const isAsking = mayAdjourn && wasPressed.value;
  useLayoutEffect(() => {
    if (isAsking) question.current?.scrollIntoView({ block: "nearest" });
  }, [isAsking]);

  const adjourn = () => client.tell<RoomCommand>({ type: "adjourn" });
  const loss = room.phase === "playing" ? "This unfinished game will be lost." : RESULT_LOST;
  const toggle = () => {
    wasPressed.value = !isAsking;
  };
  // One button changes its words, so a second press in its place only takes the question back.
  return (
    <div ref={question} class="halves">
      {isAsking && <p role="alert">Back to the lobby? {loss}</p>}
      {isAsking ? (
        <Button key="end" look="danger" onClick={adjourn}>
          {room.phase === "playing" ? "End this game for everyone" : "Take everyone back"}
        </Button>
      ) : (
        <Rename client={client} />
      )}
      {mayAdjourn && (
        <Button key="back" onClick={toggle}>
          {isAsking ? "Cancel" : "Back to the lobby"}
        </Button>
      )}
    </div>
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
