import { mdiCancel } from "@mdi/js";
import { Glyph, Switch } from "../../shell/controls";
import { capitalised, say } from "../../shell/text";
import { areSettingsFixed } from "../panels/DraftControls";
import { Portrait } from "../pictures";
import { tellWithUndo } from "../safeguards";
import { guide, view } from "../state";
import { room } from "../table";

const LEFT_THE_ARMY = "Pieces have left your army.";

function membersOf(group: string) {
  return guide.value.almanac.filter((entry) => entry.group === group && entry.cost > 0);
}

function Note({ children }: { readonly children: string }) {
  const fixed = "They can be changed only during the first draft.";
  const open = "Any piece that you rule out leaves your draft, and is refunded.";
  const solo = areSettingsFixed() ? fixed : open;
  return (
    <p class="note">
      {children} {room ? "The host chooses them in the lobby." : solo}
    </p>
  );
}

export function Packs() {
  const namesIn = (pack: string) => membersOf(pack).map(({ name }) => say(name));
  return (
    <>
      <Note>Packs apply to both sides.</Note>
      {guide.value.packs.map((pack) => (
        <Switch
          key={pack}
          name={capitalised(pack)}
          label={`${capitalised(pack)} pack`}
          note={namesIn(pack).join(", ")}
          value={view.value.settings.packs.includes(pack)}
          isOff={areSettingsFixed()}
          onChange={(is_on) => tellWithUndo({ type: "set-pack", pack, is_on }, LEFT_THE_ARMY)}
        />
      ))}
    </>
  );
}

export function Bans() {
  const isOff = areSettingsFixed();
  return (
    <>
      <Note>A banned piece is out of the draft and the Shop, for both sides.</Note>
      <div class="gallery">
        {["standard", ...guide.value.packs].flatMap(membersOf).map((entry) => {
          const isBanned = view.value.settings.bans.includes(entry.key);
          const toggle = { type: "set-ban", kind: entry.key, is_banned: !isBanned } as const;
          return (
            <button
              key={entry.key}
              type="button"
              class={`palette-item ${isBanned ? "banned" : ""}`}
              aria-label={`Ban ${say(entry.name)}`}
              aria-pressed={isBanned}
              aria-disabled={isOff}
              onClick={() => tellWithUndo(toggle, LEFT_THE_ARMY)}
            >
              <Portrait entry={entry} />
              {isBanned && <Glyph path={mdiCancel} />}
              <span class="name">{say(entry.name)}</span>
            </button>
          );
        })}
      </div>
    </>
  );
}
