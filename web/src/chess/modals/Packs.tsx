import { mdiCancel } from "@mdi/js";
import { Glyph, OnOff, Setting } from "../../shell/controls";
import { say } from "../../shell/text";
import { areSettingsFixed } from "../panels/DraftControls";
import { Portrait } from "../pictures";
import { tellWithUndo } from "../safeguards";
import { capitalised, guide, view } from "../state";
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
  return (
    <>
      <Note>Packs apply to both sides.</Note>
      {guide.value.packs.map((pack) => (
        <Setting
          key={pack}
          name={capitalised(pack)}
          note={membersOf(pack)
            .map(({ name }) => say(name))
            .join(", ")}
        >
          <OnOff
            label={`${capitalised(pack)} pack`}
            value={view.value.settings.packs.includes(pack)}
            isOff={areSettingsFixed()}
            onChange={(isOn) =>
              tellWithUndo({ type: "set-pack", pack, is_on: isOn }, LEFT_THE_ARMY)
            }
          />
        </Setting>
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
          return (
            <button
              key={entry.key}
              type="button"
              class={`palette-item ${isBanned ? "banned" : ""}`}
              aria-label={`Ban ${say(entry.name)}`}
              aria-pressed={isBanned}
              aria-disabled={isOff}
              onClick={() =>
                tellWithUndo(
                  { type: "set-ban", kind: entry.key, is_banned: !isBanned },
                  LEFT_THE_ARMY,
                )
              }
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
