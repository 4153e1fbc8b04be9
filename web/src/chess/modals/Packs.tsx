import { mdiCancel } from "@mdi/js";
import { Glyph, Switch } from "../../shell/controls";
import { message, say, t } from "../../shell/text";
import { areSettingsFixed, PriceSetting } from "../panels/DraftControls";
import { Portrait } from "../pictures";
import { tellWithUndo } from "../safeguards";
import { guide, view } from "../state";
import { room } from "../table";

const LEFT_THE_ARMY = message("packs-pieces-left");

function membersOf(group: string) {
  return guide.value.almanac.filter((entry) => entry.group === group && entry.cost > 0);
}

function Note({ children }: { readonly children: string }) {
  const solo = areSettingsFixed() ? "packs-fixed" : "packs-open";
  return (
    <p class="note">
      {children} {t(room ? "packs-in-lobby" : solo)}
    </p>
  );
}

export function Packs() {
  const namesIn = (pack: string) => membersOf(pack).map(({ name }) => say(name));
  return (
    <>
      {/* A lobby has it among its own settings. */}
      {!room?.isBeforeGame.value && <PriceSetting />}
      <Note>{t("packs-note")}</Note>
      {guide.value.packs.map((pack) => (
        <Switch
          key={pack}
          name={t(`pack-${pack}`)}
          label={t("packs-switch", { pack: message(`pack-${pack}`) })}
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
      <Note>{t("bans-note")}</Note>
      <div class="gallery">
        {["standard", ...guide.value.packs].flatMap(membersOf).map((entry) => {
          const isBanned = view.value.settings.bans.includes(entry.key);
          const toggle = { type: "set-ban", kind: entry.key, is_banned: !isBanned } as const;
          return (
            <button
              key={entry.key}
              type="button"
              class={`palette-item ${isBanned ? "banned" : ""}`}
              aria-label={t("bans-switch", { kind: entry.name })}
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
