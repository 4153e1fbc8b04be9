import type { AlmanacEntry, RoomOptions } from "../../generated/chess";
import { LobbyPage } from "../../rooms/lazyPages";
import type { Room } from "../../rooms/room";
import { Button, Setting, Switch } from "../../shell/controls";
import { fillSlot, SLOT } from "../../shell/slot";
import { message, say, t } from "../../shell/text";
import { Modals } from "../modals/Modals";
import { opens } from "../modals/modal";
import { ClockSettings } from "../modals/Settings";
import { GameSettings, PriceSetting } from "../panels/DraftControls";
import { Portrait } from "../pictures";
import { type Chess, entryFor, guide, seat, shown, view } from "../state";
import { tell } from "../table";
import { roomProps } from "./Panels";

export function Lobby({ room }: { readonly room: Room<Chess> }) {
  const options = shown.value?.room?.options;
  return (
    <LobbyPage {...roomProps(room)}>
      {options && (
        <HostOptions
          options={options}
          isHost={room.isHost.value}
          isSlow={room.view.value?.days_a_move !== null}
        />
      )}
    </LobbyPage>
  );
}

/** The fair terms that are on, in a few words. */
function termsInShort(): string {
  const { terms, settings } = view.value;
  const [white, black] = settings.budgets;
  const isHandicap = settings.budgets.some((each) => each !== guide.value.limits.budget);
  const chosen = [
    terms.draft !== "open" && message("lobby-terms-draft", { kind: terms.draft }),
    isHandicap && message("lobby-terms-handicap", { white, black }),
    terms.draft_seconds !== null &&
      message("lobby-terms-clock", { minutes: terms.draft_seconds / 60 }),
    terms.takebacks && message("lobby-terms-takebacks"),
  ].filter((each) => each !== false);
  return chosen.map(say).join(" · ") || t("lobby-terms-none");
}

interface HostProps {
  readonly options: RoomOptions;
  readonly isHost: boolean;
  readonly isSlow: boolean;
}

function HostOptions({ options, isHost, isSlow }: HostProps) {
  const allowsDesigns = options.allows_designs;
  const { settings, custom, rival } = view.value;
  const packs = settings.packs.map((pack) => t(`pack-${pack}`));
  const bans = settings.bans.map((kind) => say(entryFor(kind).name));
  return (
    <>
      {!isSlow && <ClockSettings />}
      <Setting name={t("title-fair-terms")} note={termsInShort()}>
        <Button onClick={opens("fair-terms")}>
          {t(isHost ? "host-choose-terms" : "host-see-terms")}
        </Button>
      </Setting>
      <Setting name={t("title-packs")} note={packs.join(", ") || t("label-none")}>
        <Button onClick={opens("packs")}>
          {t(isHost ? "host-choose-packs" : "host-see-packs")}
        </Button>
      </Setting>
      <Setting name={t("title-bans")} note={bans.join(", ") || t("label-none")}>
        {isHost && <Button onClick={opens("bans")}>{t("host-choose-bans")}</Button>}
      </Setting>
      <PriceSetting />
      <GameSettings />
      <Switch
        label={t("host-designs")}
        note={t("host-designs-note")}
        value={allowsDesigns}
        isOff={!isHost}
        onChange={(is_on) => tell({ type: "allow-designs", is_on })}
      />
      {allowsDesigns && settings.prices.name === "classic" && (
        <Switch
          label={t("host-any-price")}
          note={t("host-any-price-note")}
          value={options.allows_any_price}
          isOff={!isHost}
          onChange={(is_on) => tell({ type: "allow-any-price", is_on })}
        />
      )}
      <Switch
        label={t("tools-threats")}
        note={t("host-threats-note")}
        value={options.allows_threats}
        isOff={!isHost}
        onChange={(is_on) => tell({ type: "allow-threats", is_on })}
      />
      {custom && <CustomPiece entry={custom} side="white" options={options} />}
      {rival && <CustomPiece entry={rival} side="black" options={options} />}
      <div class="row">
        {allowsDesigns && seat.value && (
          <Button onClick={opens("creator")}>{t("title-creator")}</Button>
        )}
        <Button onClick={opens("almanac")}>{t("title-almanac")}</Button>
      </div>
      <Modals />
    </>
  );
}

interface CustomPieceProps {
  readonly entry: AlmanacEntry;
  readonly side: "white" | "black";
  readonly options: RoomOptions;
}

function CustomPiece({ entry, side, options }: CustomPieceProps) {
  const index = side === "white" ? 0 : 1;
  const typed = options.typed_costs[index] ?? null;
  const suggested = options.suggested_costs[index] ?? 0;
  return (
    <div class="card media brought">
      <Portrait entry={entry} side={side} />
      <p>
        {fillSlot(
          t("host-design", { side, name: SLOT, cost: entry.cost }),
          <bdi>{say(entry.name)}</bdi>,
        )}
        {typed !== null && <small>{t("host-design-repriced", { typed })}</small>}
        {entry.cost < suggested && (
          <small class="error">{t("host-design-cheap", { suggested })}</small>
        )}
        <small>{say(entry.rule)}</small>
      </p>
    </div>
  );
}
