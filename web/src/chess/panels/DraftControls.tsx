import { useSignal } from "@preact/signals";
import { Button, Choice, onOff, Segments, Select } from "../../shell/controls";
import { remark } from "../../shell/remark";
import { message, say, t } from "../../shell/text";
import { putDown, tool } from "../input/selection";
import { opens } from "../modals/modal";
import { tellOrAsk } from "../safeguards";
import { guide, hasDrafted, preferences, privateView, view } from "../state";
import { preference, room, store, tell } from "../table";
import { toggleTool } from "./Palette";

const LEVELS = ["easy", "normal", "hard", "expert"] as const;

export function levels(skillName: string) {
  const named = LEVELS.map((level) => [level, t("level-name", { level })] as const);
  return [...named, ["skill", skillName] as const];
}

function changesArmy(type: "reset-setup" | "random-army" | "fill-army") {
  return () => {
    putDown();
    return tell({ type });
  };
}

function undoDraft(): Promise<boolean> {
  return tell({ type: "undo-draft" }, { repeats: true });
}

function finishDraft(): Promise<void> {
  return tellOrAsk(
    { type: "done", is_confirmed: false },
    message("drafting-done-question"),
    message("drafting-done-anyway"),
  );
}

/** Until then, the buttons that would have nothing to act on are left out. */
function isBegun(): boolean {
  return privateView.value.can_undo || hasDrafted.value || tool.value?.type === "erase";
}

export function DraftButtons() {
  const { may_act, can_undo, leeway } = privateView.value;
  const isOff = !may_act || leeway === "none";
  return (
    <div class="controls row draft-buttons">
      <Button look="primary" isOff={!may_act} onClick={finishDraft}>
        {t("drafting-done")}
      </Button>
      {isBegun() && (
        <>
          <Button aria-label={t("drafting-undo")} isOff={!can_undo} onClick={undoDraft}>
            {t("label-undo")}
          </Button>
          <Button
            isOff={isOff}
            aria-pressed={tool.value?.type === "erase"}
            onClick={(event) => toggleTool({ type: "erase" }, event)}
          >
            {t("drafting-erase")}
          </Button>
        </>
      )}
      <Button isOff={isOff} onClick={changesArmy("reset-setup")}>
        {t("drafting-reset")}
      </Button>
    </div>
  );
}

export function ArmyButtons() {
  const isOff = !privateView.value.may_act;
  return (
    <div class="controls row army-buttons">
      <Button isOff={isOff} data-single onClick={changesArmy("random-army")}>
        {t("drafting-random")}
      </Button>
      {isBegun() && (
        <Button isOff={isOff} data-single onClick={changesArmy("fill-army")}>
          {t("drafting-fill")}
        </Button>
      )}
      <Button onClick={opens("armies")}>{t("title-armies")}</Button>
    </div>
  );
}

export function LevelSelect() {
  if (view.value.seats.every(({ bot }) => bot === null)) return null;
  const { value, onChange } = preference("level");
  const { skill } = preferences.value;
  const choose = async (level: typeof value) => {
    await onChange(level);
    await store.drawn();
    const text = message("page-skill-chosen", { skill, most: guide.value.limits.most_skill });
    if (preferences.value.level === "skill") remark.value = { text, isError: false };
  };
  return (
    <div class="row">
      {t("chess-ai")}
      <Select
        label={t("level-label")}
        choices={levels(t("level-skill", { skill }))}
        value={value}
        onChange={choose}
      />
    </div>
  );
}

/** Whether the game's packs, bans, extras and clocks can be changed now. */
export function areSettingsFixed(): boolean {
  if (room) return !(room.isHost.value && room.view.value?.phase === "lobby");
  return !privateView.value.are_settings_open;
}

const PRICE_LISTS = ["classic", "fair"] as const;

export function PriceSetting() {
  const { name } = view.value.settings.prices;
  return (
    <Choice
      label={t("setting-prices")}
      note={t("page-prices", { prices: name })}
      choices={PRICE_LISTS.map((prices) => [prices, t("prices-name", { prices })])}
      value={name}
      isOff={areSettingsFixed()}
      onChange={(prices) => tell({ type: "set-prices", prices })}
    />
  );
}

export function GameSettings() {
  const chosen = view.value.settings;
  const powers = guide.value.almanac.filter(({ group }) => group === "power");
  const lastPower = useSignal(powers[0]?.key ?? "");
  const power = chosen.power ?? lastPower.value;
  const isOff = areSettingsFixed();
  return (
    <div class="game-settings">
      <div class="row">
        <span class="name">{t("setting-supers")}</span>
        <Segments
          choices={onOff()}
          label={t("setting-supers")}
          value={chosen.power !== null}
          isOff={isOff}
          onChange={(isOn) => {
            lastPower.value = power;
            return tell({ type: "set-power", power: isOn ? power : null });
          }}
        />
        <Select
          label={t("setting-power")}
          choices={powers.map(({ key, name }) => [key, say(name)])}
          value={power}
          isOff={isOff || chosen.power === null}
          onChange={(next) => tell({ type: "set-power", power: next })}
        />
      </div>
      <div class="row">
        <span class="name">{t("setting-neutrals")}</span>
        <Segments
          choices={onOff()}
          label={t("setting-neutrals")}
          value={chosen.neutrals}
          isOff={isOff}
          onChange={(isOn) => tell({ type: "set-neutrals", is_on: isOn })}
        />
        <LevelSelect />
      </div>
    </div>
  );
}
