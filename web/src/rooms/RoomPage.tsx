import { mdiDownload } from "@mdi/js";
import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { RoomView } from "../generated/protocol";
import { Button } from "../shell/controls";
import { TextEntry } from "../shell/Sharing";
import { download } from "../shell/saving";
import { message } from "../shell/text";
import { localSettings } from "../storage/localSettings";
import { Invitation } from "./Invitation";
import type { Room } from "./room";
import { type RoomProps, Seats } from "./Seats";

export const RESULT_LOST = "The result and the moves will be gone for everyone.";

interface Props {
  readonly room: Room;
}

/** The room as a dialog shows it during a game. */
export function RoomPage({
  absenceNote,
  ...roomProps
}: RoomProps & { readonly absenceNote: string }) {
  const { room, fileStem } = roomProps;
  const view = room.view.value;
  if (view === null) return null;
  const save = async () => {
    const file = await room.store.ask({ type: "export-file" }, "exported");
    if (file) download(fileStem, (file as { readonly text: string }).text);
  };
  return (
    <>
      <Invitation room={room} />
      <Seats view={view} {...roomProps} />
      <small>{absenceNote}</small>
      {view.phase === "playing" && (
        <small>
          This game is kept until at least {room.keptUntil.value}. A saved copy lets you go on with
          it on one device.
        </small>
      )}
      <Button icon={mdiDownload} onClick={save}>
        Save this game as a file
      </Button>
      {/* The key closes its question when the game changes. */}
      <Leaving key={`${view.round} ${view.phase}`} room={room} view={view} />
    </>
  );
}

function Leaving({ room, view }: Props & { readonly view: RoomView }) {
  const wasPressed = useSignal(false);
  const question = useRef<HTMLDivElement>(null);
  const mayAdjourn = room.isHost.value && !view.is_binding;
  const isAsking = mayAdjourn && wasPressed.value;
  useLayoutEffect(() => {
    if (isAsking) question.current?.scrollIntoView({ block: "nearest" });
  }, [isAsking]);

  const adjourn = () => room.store.tell({ type: "adjourn" });
  const loss = view.phase === "playing" ? "This unfinished game will be lost." : RESULT_LOST;
  const toggle = () => {
    wasPressed.value = !isAsking;
  };
  // One button changes its words, so a second press in its place only takes the question back.
  return (
    <div ref={question} class="halves">
      {isAsking && <p role="alert">Back to the lobby? {loss}</p>}
      {isAsking ? (
        <Button key="end" look="danger" onClick={adjourn}>
          {view.phase === "playing" ? "End this game for everyone" : "Take everyone back"}
        </Button>
      ) : (
        <Rename room={room} />
      )}
      {mayAdjourn && (
        <Button key="back" onClick={toggle}>
          {isAsking ? "Cancel" : "Back to the lobby"}
        </Button>
      )}
    </div>
  );
}

export function Rename({ room }: Props) {
  const isOpen = useSignal<boolean | null>(null);
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isOpen.value !== null) holder.current?.querySelector<HTMLElement>("input, button")?.focus();
  }, [isOpen.value]);

  const rename = async (name: string) => {
    if (!(await room.store.tell({ type: "rename", name }))) return;
    localSettings.set("name", name);
    isOpen.value = false;
  };
  const open = () => {
    isOpen.value = true;
  };
  const name = room.person(room.member.value)?.name;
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
export function rematchOf(room: Room) {
  const keen = room.view.value?.rematch ?? [];
  const hasAsked = keen.some((id) => id === room.member.value);
  const names = keen.map((id) => room.person(id)?.name ?? "");
  const wanted = keen.length > 0 ? message("page-rematch-wanted", { names }) : "";
  return {
    hasAsked,
    status: hasAsked ? message("page-rematch-asked") : wanted,
    ask: () => room.store.tell({ type: "rematch" }),
  };
}
