import type { RoomView } from "../generated/protocol";
import { Select, Setting } from "../shell/controls";
import { message, say } from "../shell/text";
import type { RoomProps } from "./Seats";

/** The host's limit on how long one member may keep the others waiting. */
export function PatienceSetting({ room, bots, view }: RoomProps & { readonly view: RoomView }) {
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
