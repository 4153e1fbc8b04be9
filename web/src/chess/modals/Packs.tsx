import { mdiCancel } from "@mdi/js";
import { Glyph, OnOff, Setting } from "../../shell/controls";
import { areSettingsFixed } from "../panels/DraftControls";
import { Portrait } from "../pictures";
import { tellWithUndo } from "../safeguards";
import { capitalised, guide, view } from "../store";
import { online } from "../table";

const LEFT_THE_ARMY = "Pieces have left your army.";

function membersOf(group: string) {
  return guide.value.almanac.filter((article) => article.group === group && article.cost > 0);
}

function Note({ children }: { readonly children: string }) {
  const fixed = "They can be changed only during White’s draft.";
  const open = "Any piece that you rule out leaves your draft, and is refunded.";
  const solo = areSettingsFixed() ? fixed : open;
  return (
    <p class="note">
      {children} {online ? "The host chooses them in the lobby." : solo}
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
            .map(({ name }) => name)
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
        {["standard", ...guide.value.packs].flatMap(membersOf).map((article) => {
          const isBanned = view.value.settings.bans.includes(article.key);
          return (
            <button
              key={article.key}
              type="button"
              class={`ware ${isBanned ? "banned" : ""}`}
              aria-label={`Ban ${article.name}`}
              aria-pressed={isBanned}
              aria-disabled={isOff}
              onClick={() =>
                tellWithUndo(
                  { type: "set-ban", kind: article.key, is_banned: !isBanned },
                  LEFT_THE_ARMY,
                )
              }
            >
              <Portrait article={article} />
              {isBanned && <Glyph path={mdiCancel} />}
              <span class="name">{article.name}</span>
            </button>
          );
        })}
      </div>
    </>
  );
}
