/** What Ludo's page shows of an online room, in its lobby and during a game. */

import type { ComponentChildren } from "preact";
import { rematchOf } from "../rooms/afterGame";
import { WaitNote } from "../rooms/lazyPages";
import type { Room } from "../rooms/room";
import type { RoomProps } from "../rooms/Seats";
import { message, say } from "../shell/text";
import { Swatch } from "./Swatch";
import { FILE_STEM } from "./table";
import type { Colour, Ludo } from "./types";

export function roomProps(room: Room<Ludo>): RoomProps {
  const bots = room.store.step.value?.guide.bots ?? [];
  const seconds = room.patience.gone / 1000;
  return {
    room,
    mark: (colour) => <Swatch colour={colour as Colour} />,
    bots: bots.map((bot) => [bot, message(`ludo-bot-${bot}`)]),
    hasDraws: false,
    hasReview: false,
    fileStem: FILE_STEM,
    absenceNote: message("lobby-ludo-absence", { seconds }),
  };
}

interface NoteProps {
  readonly room: Room<Ludo>;
  /** It gives way only to a countdown or a pause. */
  readonly news?: ComponentChildren;
  readonly children: (note: ComponentChildren) => ComponentChildren;
}

/** Who is being waited for, or wants a rematch, if anyone. */
export function RoomNote({ room, news, children }: NoteProps) {
  const rematch = say(rematchOf(room).status);
  return (
    <WaitNote {...roomProps(room)}>
      {(wait) => {
        const isPressing = wait?.until !== undefined || room.view.value?.is_paused;
        const note = (isPressing && wait?.content) || news || wait?.content || rematch;
        return note && children(note);
      }}
    </WaitNote>
  );
}
