/** The one way to play with someone, in either game: on this device, or online. */

import { mdiCellphone, mdiWeb } from "@mdi/js";
import type { GameName } from "../net/backend";
import { hasServer } from "../net/exported";
import { Button, Glyph } from "../shell/controls";
import { t } from "../shell/text";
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
      <section class="card stack" aria-label={t("friends-here")}>
        <h3>
          <Glyph path={mdiCellphone} /> {t("friends-here")}
        </h3>
        <p class="note">{sharing.note}</p>
        <Button look="primary" onClick={sharing.open}>
          {sharing.label}
        </Button>
      </section>
      <section class="card stack" aria-label={t("friends-online")}>
        <h3>
          <Glyph path={mdiWeb} /> {t("friends-online")}
        </h3>
        {hasServer && <p class="note">{t("friends-online-note")}</p>}
        <ReturnLinks />
        <Entrance games={[[game, t("entrance-make")]]} />
      </section>
    </div>
  );
}
