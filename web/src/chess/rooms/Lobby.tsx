import type { AlmanacEntry, RoomOptions } from "../../generated/chess";
import { LobbyPage } from "../../rooms/lazyPages";
import type { Room } from "../../rooms/room";
import { Button, Setting, Switch } from "../../shell/controls";
import { capitalised, message, say } from "../../shell/text";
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
  return chosen.map(say).join(" · ") || say(message("lobby-terms-none"));
}

interface HostProps {
  readonly options: RoomOptions;
  readonly isHost: boolean;
  readonly isSlow: boolean;
}

function HostOptions({ options, isHost, isSlow }: HostProps) {
  const allowsDesigns = options.allows_designs;
  const { settings, custom, rival } = view.value;
  const bans = settings.bans.map((kind) => say(entryFor(kind).name));
  return (
    <>
      {!isSlow && <ClockSettings />}
      <Setting name="Fair terms" note={termsInShort()}>
        <Button onClick={opens("fair-terms")}>{isHost ? "Choose" : "See"} terms</Button>
      </Setting>
      <Setting name="Packs" note={settings.packs.map(capitalised).join(", ") || "None"}>
        <Button onClick={opens("packs")}>{isHost ? "Choose" : "See"} packs</Button>
      </Setting>
      <Setting name="Banned pieces" note={bans.join(", ") || "None"}>
        {isHost && <Button onClick={opens("bans")}>Choose bans</Button>}
      </Setting>
      <PriceSetting />
      <GameSettings />
      <Switch
        label="Custom pieces"
        note="Each player may bring one"
        value={allowsDesigns}
        isOff={!isHost}
        onChange={(is_on) => tell({ type: "allow-designs", is_on })}
      />
      {allowsDesigns && settings.prices.name === "classic" && (
        <Switch
          label="Any price"
          note={
            options.allows_any_price
              ? "A custom piece costs what its owner says"
              : "A custom piece costs at least the suggested price"
          }
          value={options.allows_any_price}
          isOff={!isHost}
          onChange={(is_on) => tell({ type: "allow-any-price", is_on })}
        />
      )}
      <Switch
        label="Threats"
        note="Each player may have their threatened pieces marked"
        value={options.allows_threats}
        isOff={!isHost}
        onChange={(is_on) => tell({ type: "allow-threats", is_on })}
      />
      {custom && <CustomPiece entry={custom} side="white" options={options} />}
      {rival && <CustomPiece entry={rival} side="black" options={options} />}
      <div class="row">
        {allowsDesigns && seat.value && <Button onClick={opens("creator")}>Piece Creator</Button>}
        <Button onClick={opens("almanac")}>Piece Almanac</Button>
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
  const [typed, suggested] = [options.typed_costs[index], options.suggested_costs[index]];
  return (
    <div class="card media brought">
      <Portrait entry={entry} side={side} />
      <p>
        {capitalised(side)}’s <bdi>{say(entry.name)}</bdi>, cost {entry.cost}
        {typed !== null && <small>Changed from {typed} to the suggested price.</small>}
        {entry.cost < (suggested ?? 0) && (
          <small class="error">Below the suggested price of {suggested}.</small>
        )}
        <small>{say(entry.rule)}</small>
      </p>
    </div>
  );
}
