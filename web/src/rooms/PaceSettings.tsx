import type { RoomView } from "../generated/protocol";
import { Choice, Select, Setting } from "../shell/controls";
import { message, say } from "../shell/text";
import type { RoomProps } from "./Seats";

type Props = RoomProps & { readonly view: RoomView };

/** Whether games are live or slow, and for how long one member may keep the others waiting. */
export function PaceSettings(props: Props) {
  const { room, view } = props;
  const paces = view.slow_paces.map((days) => [days, say(message("pace-days", { days }))] as const);
  return (
    <>
      <Choice<number | null>
        label="Pace"
        note={say(message("pace-note", { days: view.days_a_move ?? 0 }))}
        choices={[[null, say(message("pace-live"))], ...paces]}
        value={view.days_a_move}
        isOff={!room.isHost.value}
        onChange={(days_a_move) => room.store.tell({ type: "set-pace", days_a_move })}
      />
      {view.days_a_move === null && <PatienceSetting {...props} />}
    </>
  );
}

export function absenceNoteOf(view: RoomView, { absenceNote, bots }: RoomProps): string {
  if (view.days_a_move === null) return absenceNote;
  return say(message("pace-slow-note", { outcome: bots.length > 0 ? "bot" : "claim" }));
}

function PatienceSetting({ room, bots, view }: Props) {
  const limits = view.idle_limits.map((seconds) => [String(seconds), lengthOf(seconds)] as const);
  const outcome = bots.length > 0 ? "patience-note-bots" : "patience-note-claim";
  const note = say(message(view.idle_limit === null ? "patience-note-none" : outcome));
  return (
    <Setting name="Patience" note={note}>
      <Select
        label="Patience"
        choices={[...limits, ["", say(message("patience-none"))]]}
        value={String(view.idle_limit ?? "")}
        isOff={!room.isHost.value}
        onChange={(limit) =>
          room.store.tell({ type: "set-idle-limit", seconds: Number(limit) || null })
        }
      />
    </Setting>
  );
}

function lengthOf(seconds: number): string {
  if (seconds % 60 !== 0) return say(message("patience-seconds", { seconds }));
  return say(message("patience-minutes", { minutes: seconds / 60 }));
}
