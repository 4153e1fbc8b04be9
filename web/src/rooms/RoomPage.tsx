import { useEffect, useRef, useState } from "preact/hooks";
import type { RoomView } from "../generated/protocol";
import { Button } from "../shell/controls";
import { reveal } from "../shell/focus";
import { TextEntry } from "../shell/Sharing";
import { SaveButton } from "../shell/saving";
import { message, say, t } from "../shell/text";
import { localSettings } from "../storage/localSettings";
import { RESULT_KEPT } from "./afterGame";
import { Invitation } from "./Invitation";
import { MoveDevice } from "./MoveDevice";
import { NotifySetting } from "./NotifySetting";
import { absenceNoteOf } from "./PaceSettings";
import type { Room } from "./room";
import { type RoomProps, Seats } from "./Seats";

interface Props {
  readonly room: Room;
}

/** The room as a dialog shows it during a game. */
export function RoomPage(props: RoomProps) {
  const { room, fileStem } = props;
  const view = room.view.value;
  if (view === null) return null;
  return (
    <>
      <Invitation room={room} />
      <Seats view={view} {...props} />
      <NotifySetting room={room} />
      <small>{absenceNoteOf(view, props)}</small>
      {view.phase === "playing" && (
        <small>{t("leaving-game-kept", { date: room.keptUntil })}</small>
      )}
      <SaveButton store={room.store} stem={fileStem} />
      {/* The key closes its question when the game changes, or who may end it. */}
      <Leaving
        key={`${view.round} ${view.phase} ${view.host} ${view.is_binding}`}
        room={room}
        view={view}
      />
      <MoveDevice room={room} />
    </>
  );
}

function Leaving({ room, view }: Props & { readonly view: RoomView }) {
  const [wasPressed, setPressed] = useState(false);
  const mayAdjourn = room.isHost.value && (!view.is_binding || view.is_deserted);
  const isAsking = mayAdjourn && wasPressed;

  const adjourn = () => room.store.tell({ type: "adjourn" });
  const loss = view.phase === "playing" ? message("leaving-loses-game") : RESULT_KEPT;
  // One button changes its words, so a second press in its place only takes the question back.
  return (
    <div ref={isAsking ? reveal : undefined} class="halves">
      {isAsking && <p role="alert">{say([message("leaving-question"), loss])}</p>}
      {isAsking ? (
        <Button key="end" look="danger" onClick={adjourn}>
          {t(view.phase === "playing" ? "leaving-end-game" : "leaving-take-back")}
        </Button>
      ) : (
        <Rename room={room} />
      )}
      {mayAdjourn && (
        <Button key="back" onClick={() => setPressed(!isAsking)}>
          {t(isAsking ? "label-cancel" : "leaving-ask")}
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
        <TextEntry
          label={t("naming-field")}
          verb={t("naming-rename")}
          initial={name}
          onSubmit={rename}
        />
      ) : (
        <Button look="quiet" onClick={() => setOpen(true)}>
          {t("naming-change")}
        </Button>
      )}
    </div>
  );
}
