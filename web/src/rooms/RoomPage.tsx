import { useEffect, useRef, useState } from "preact/hooks";
import type { RoomView } from "../generated/protocol";
import { Button } from "../shell/controls";
import { reveal } from "../shell/focus";
import { TextEntry } from "../shell/Sharing";
import { SaveButton } from "../shell/saving";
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
export function RoomPage(props: RoomProps) {
  const { room, fileStem, absenceNote } = props;
  const view = room.view.value;
  if (view === null) return null;
  return (
    <>
      <Invitation room={room} />
      <Seats view={view} {...props} />
      <small>{absenceNote}</small>
      {view.phase === "playing" && (
        <small>
          This game is kept until at least {room.keptUntil.value}. A saved copy lets you go on with
          it on one device.
        </small>
      )}
      <SaveButton store={room.store} stem={fileStem} />
      {/* The key closes its question when the game changes. */}
      <Leaving key={`${view.round} ${view.phase}`} room={room} view={view} />
    </>
  );
}

function Leaving({ room, view }: Props & { readonly view: RoomView }) {
  const [wasPressed, setPressed] = useState(false);
  const mayAdjourn = room.isHost.value && !view.is_binding;
  const isAsking = mayAdjourn && wasPressed;

  const adjourn = () => room.store.tell({ type: "adjourn" });
  const loss = view.phase === "playing" ? "This unfinished game will be lost." : RESULT_LOST;
  // One button changes its words, so a second press in its place only takes the question back.
  return (
    <div ref={isAsking ? reveal : undefined} class="halves">
      {isAsking && <p role="alert">Back to the lobby? {loss}</p>}
      {isAsking ? (
        <Button key="end" look="danger" onClick={adjourn}>
          {view.phase === "playing" ? "End this game for everyone" : "Take everyone back"}
        </Button>
      ) : (
        <Rename room={room} />
      )}
      {mayAdjourn && (
        <Button key="back" onClick={() => setPressed(!isAsking)}>
          {isAsking ? "Cancel" : "Back to the lobby"}
        </Button>
      )}
    </div>
  );
}

export function Rename({ room }: Props) {
  const [isOpen, setOpen] = useState<boolean | null>(null);
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isOpen !== null) holder.current?.querySelector<HTMLElement>("input, button")?.focus();
  }, [isOpen]);

  const rename = async (name: string) => {
    if (!(await room.store.tell({ type: "rename", name }))) return;
    localSettings.set("name", name);
    setOpen(false);
  };
  const name = room.person(room.member.value)?.name;
  return (
    <div ref={holder} class="rename">
      {isOpen ? (
        <TextEntry label="Your name" verb="Rename" initial={name} onSubmit={rename} />
      ) : (
        <Button look="quiet" onClick={() => setOpen(true)}>
          Change my name
        </Button>
      )}
    </div>
  );
}

/** Who wants a rematch, and the way to ask for one. */
export function rematchOf(room: Room) {
  const asking = room.view.value?.rematch ?? [];
  const hasAsked = asking.some((id) => id === room.member.value);
  const names = asking.map((id) => room.person(id)?.name ?? "");
  const wanted = asking.length > 0 ? message("page-rematch-wanted", { names }) : "";
  return {
    hasAsked,
    status: hasAsked ? message("page-rematch-asked") : wanted,
    ask: () => room.store.tell({ type: "rematch" }),
  };
}
