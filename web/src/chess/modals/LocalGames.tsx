import { mdiDeleteOutline } from "@mdi/js";
import type { Command, ListedGame } from "../../generated/chess";
import { Button, Setting, Switch } from "../../shell/controls";
import { CopyButton, TextEntry } from "../../shell/Sharing";
import { say } from "../../shell/text";
import { tellOrAsk } from "../safeguards";
import { localCode, localView } from "../state";
import { ask, preference, tell } from "../table";
import { closeModal } from "./modal";

async function enter(command: Command): Promise<void> {
  if (await tell(command)) closeModal();
}

/** The games for two at this device, which the page calls rooms. */
export function LocalGames() {
  const [code, games] = [localCode.value, localView.value?.games ?? []];
  return (
    <>
      <p class="note">
        Two people take turns at this device. Your game against the AI waits until you leave.
      </p>
      {code !== null && <OpenGame key={code} code={code} />}
      <Button look="primary" onClick={() => tell({ type: "create-room" })}>
        Create room
      </Button>
      {games.length > 0 && <h3>Rooms on this device</h3>}
      {games.map((listing) => (
        <Listing key={listing.code} {...listing} />
      ))}
      <TextEntry
        label="Room code"
        verb="Join"
        onSubmit={(code) => enter({ type: "join-room", code })}
      />
      <TextEntry
        isLong
        label="Game state from another device"
        verb="Open game"
        onSubmit={(text) => enter({ type: "paste-room", text })}
      />
    </>
  );
}

function OpenGame({ code }: { readonly code: string }) {
  const state = async () => (await ask({ type: "copy-room" }, "exported"))?.text ?? null;
  return (
    <div class="card stack">
      <div class="setting">
        <span>
          <small>You are in room</small>
          <strong class="code">{code}</strong>
        </span>
        <div class="row">
          <Button look="primary" onClick={closeModal}>
            Play
          </Button>
          <Button onClick={() => enter({ type: "leave-room" })}>Leave room</Button>
        </div>
      </div>
      <Switch name="Flip the board each turn" label="Flip the board" {...preference("flip")} />
      <CopyButton what="game state" text={state} />
    </div>
  );
}

function Listing({ code, summary }: ListedGame) {
  const remove = () =>
    tellOrAsk({ type: "delete-room", code, is_confirmed: false }, `Delete room ${code}?`, "Delete");
  return (
    <Setting name={code} note={say(summary)}>
      {code !== localCode.value && (
        <Button aria-label={`Join ${code}`} onClick={() => enter({ type: "join-room", code })}>
          Join
        </Button>
      )}
      <Button icon={mdiDeleteOutline} label={`Delete room ${code}`} onClick={remove} />
    </Setting>
  );
}
