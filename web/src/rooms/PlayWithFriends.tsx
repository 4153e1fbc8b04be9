/** The one way to play with someone, in either game: on this device, or online. */

import { mdiCellphone, mdiWeb } from "@mdi/js";
import type { GameName } from "../net/backend";
import { hasServer } from "../net/exported";
import { Button, Glyph } from "../shell/controls";
import { Entrance } from "./Entrance";
import { ReturnLinks } from "./ReturnLinks";

interface Props {
  readonly game: GameName;
  /** How people share this device in that game, and the button that sets it up. */
  readonly sharing: { readonly note: string; readonly label: string; open(): void };
}

export function PlayWithFriends({ game, sharing }: Props) {
  return (
    <div class="ways-to-play">
      <section class="card stack" aria-label="On this device">
        <h3>
          <Glyph path={mdiCellphone} /> On this device
        </h3>
        <p class="note">{sharing.note}</p>
        <Button look="primary" onClick={sharing.open}>
          {sharing.label}
        </Button>
      </section>
      <section class="card stack" aria-label="Online">
        <h3>
          <Glyph path={mdiWeb} /> Online
        </h3>
        {hasServer && <p class="note">Friends join by a link or a code, with no account.</p>}
        <ReturnLinks />
        <Entrance games={[[game, "Make a room"]]} />
      </section>
    </div>
  );
}
