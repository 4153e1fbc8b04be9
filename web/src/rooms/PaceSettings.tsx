import type { RoomView } from "../generated/protocol";
import { Choice, Select, Setting } from "../shell/controls";
import { say, t } from "../shell/text";
import type { RoomProps } from "./Seats";

type Props = RoomProps & { readonly view: RoomView };

/** Whether games are live or slow, and for how long one member may keep the others waiting. */
export function PaceSettings(props: Props) {
  const { room, view } = props;
  const paces = view.slow_paces.map((days) => [days, t("pace-days", { days })] as const);
  return (
    <>
      <Choice<number | null>
        label={t("pace-setting")}
        note={t("pace-note", { days: view.days_a_move ?? 0 })}
        choices={[[null, t("pace-live")], ...paces]}
        value={view.days_a_move}
        isOff={!room.isHost.value}
        onChange={(days_a_move) => room.store.tell({ type: "set-pace", days_a_move })}
      />
      {view.days_a_move === null && <PatienceSetting {...props} />}
    </>
  );
}

export function absenceNoteOf(view: RoomView, { absenceNote, bots }: RoomProps): string {
  if (view.days_a_move === null) return say(absenceNote);
  return t("pace-slow-note", { outcome: bots.length > 0 ? "bot" : "claim" });
}

function PatienceSetting({ room, bots, view }: Props) {
  const limits = view.idle_limits.map((seconds) => [String(seconds), lengthOf(seconds)] as const);
  const outcome = bots.length > 0 ? "patience-note-bots" : "patience-note-claim";
  const note = t(view.idle_limit === null ? "patience-note-none" : outcome);
  return (
    <Setting name={t("patience-setting")} note={note}>
      <Select
        label={t("patience-setting")}
        choices={[...limits, ["", t("patience-none")]]}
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
  if (seconds % 60 !== 0) return t("patience-seconds", { seconds });
  return t("patience-minutes", { minutes: seconds / 60 });
}
