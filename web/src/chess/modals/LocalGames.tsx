import { mdiDeleteOutline } from "@mdi/js";
import type { Command, ListedGame } from "../../generated/chess";
import { Button, Setting, Switch } from "../../shell/controls";
import { CopyButton, TextEntry } from "../../shell/Sharing";
import { message, say, t } from "../../shell/text";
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
      <p class="note">{t("device-note")}</p>
      {code !== null && <OpenGame key={code} code={code} />}
      <Button look="primary" onClick={() => tell({ type: "create-room" })}>
        {t("entrance-make")}
      </Button>
      {games.length > 0 && <h3>{t("device-rooms")}</h3>}
      {games.map((listing) => (
        <Listing key={listing.code} {...listing} />
      ))}
      <TextEntry
        label={t("device-code")}
        verb={t("entrance-join")}
        onSubmit={(code) => enter({ type: "join-room", code })}
      />
      <TextEntry
        isLong
        label={t("device-state")}
        verb={t("device-open")}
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
          <small>{t("device-current")}</small>
          <strong class="code">{code}</strong>
        </span>
        <div class="row">
          <Button look="primary" onClick={closeModal}>
            {t("device-play")}
          </Button>
          <Button onClick={() => enter({ type: "leave-room" })}>{t("device-leave")}</Button>
        </div>
      </div>
      <Switch label={t("setting-flip")} {...preference("flip")} />
      <CopyButton what="game-state" text={state} />
    </div>
  );
}

function Listing({ code, summary }: ListedGame) {
  const remove = () =>
    tellOrAsk(
      { type: "delete-room", code, is_confirmed: false },
      message("device-delete-question", { code }),
      message("label-delete"),
    );
  return (
    <Setting name={code} note={say(summary)}>
      {code !== localCode.value && (
        <Button
          aria-label={t("device-join-room", { code })}
          onClick={() => enter({ type: "join-room", code })}
        >
          {t("entrance-join")}
        </Button>
      )}
      <Button icon={mdiDeleteOutline} label={t("device-delete", { code })} onClick={remove} />
    </Setting>
  );
}
