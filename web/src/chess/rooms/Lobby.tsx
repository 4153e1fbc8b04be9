import type { Article, OnlineCommand, Shared } from "../../generated/chess";
import type { RoomClient } from "../../rooms/client";
import { Foyer } from "../../rooms/Foyer";
import { Button, OnOff, Setting } from "../../shell/controls";
import { Modals } from "../modals/Modals";
import { opens } from "../modals/modal";
import { ClockSettings } from "../modals/Settings";
import { GameSettings } from "../panels/DraftControls";
import { Portrait } from "../pictures";
import { articleOn, capitalised, seat, view } from "../store";
import { furnishingOf } from "./Panels";
import type { OnlineChess } from "./table";

export function Lobby({ online }: { readonly online: OnlineChess }) {
  const { client } = online;
  const shared = online.shared.value;
  return (
    <Foyer {...furnishingOf(client)}>{shared && <Terms client={client} shared={shared} />}</Foyer>
  );
}

function Terms({ client, shared }: { client: RoomClient; shared: Shared }) {
  const allowsDesigns = shared.allows_designs;
  const { settings, custom, rival } = view.value;
  const isHost = client.isHost.value;
  const bans = settings.bans.map((kind) => articleOn(kind).name);
  return (
    <>
      <ClockSettings />
      <Setting name="Packs" note={settings.packs.map(capitalised).join(", ") || "None"}>
        <Button onClick={opens("packs")}>{isHost ? "Choose" : "See"} packs</Button>
      </Setting>
      <Setting name="Banned pieces" note={bans.join(", ") || "None"}>
        {isHost && <Button onClick={opens("bans")}>Choose bans</Button>}
      </Setting>
      <GameSettings />
      <Setting name="Custom pieces" note="Each player may bring one">
        <OnOff
          label="Custom pieces"
          value={allowsDesigns}
          isOff={!isHost}
          onChange={(is_on) => client.tell<OnlineCommand>({ type: "allow-designs", is_on })}
        />
      </Setting>
      {allowsDesigns && (
        <Setting
          name="Any price"
          note={
            shared.allows_any_price
              ? "A custom piece costs what its owner says"
              : "A custom piece costs at least the suggested price"
          }
        >
          <OnOff
            label="Any price"
            value={shared.allows_any_price}
            isOff={!isHost}
            onChange={(is_on) => client.tell<OnlineCommand>({ type: "allow-any-price", is_on })}
          />
        </Setting>
      )}
      {custom && <Brought article={custom} side="white" shared={shared} />}
      {rival && <Brought article={rival} side="black" shared={shared} />}
      <div class="row">
        {allowsDesigns && seat.value && <Button onClick={opens("creator")}>Piece Creator</Button>}
        <Button onClick={opens("almanac")}>Piece Almanac</Button>
      </div>
      <Modals />
    </>
  );
}

interface BroughtProps {
  readonly article: Article;
  readonly side: "white" | "black";
  readonly shared: Shared;
}

function Brought({ article, side, shared }: BroughtProps) {
  const index = side === "white" ? 0 : 1;
  const [typed, suggested] = [shared.typed_costs[index], shared.suggested_costs[index]];
  return (
    <div class="card brought">
      <Portrait article={article} side={side} />
      <p>
        {capitalised(side)}’s <bdi>{article.name}</bdi>, cost {article.cost}
        {typed !== null && <small>Raised from {typed} to the suggested price.</small>}
        {article.cost < (suggested ?? 0) && (
          <small class="error">Below the suggested price of {suggested}.</small>
        )}
        <small>{article.rule}</small>
      </p>
    </div>
  );
}
