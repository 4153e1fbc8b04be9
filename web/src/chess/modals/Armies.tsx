import { mdiDeleteOutline } from "@mdi/js";
import type { SavedArmy } from "../../generated/chess";
import { Button } from "../../shell/controls";
import { CAN_LINK } from "../../shell/LinkButton";
import { CopyButton, TextEntry } from "../../shell/Sharing";
import { message, type Text, t } from "../../shell/text";
import { ArmyCard, readyArmies } from "../panels/ReadyArmies";
import { kindsIn } from "../pictures";
import { tellWithUndo } from "../safeguards";
import { localView, palette, purpose, view } from "../state";
import { ask, room, settings, tell } from "../table";
import { closeModal } from "./modal";
import { ChallengeButton } from "./Share";

async function draftArmy(code: string): Promise<void> {
  if (await tell({ type: "load-army", code })) closeModal();
}

/** Saved armies are changed only at the player's own table. */
function mayChange(): boolean {
  return !room && !purpose.value;
}

export function Armies() {
  const { armies } = settings.current.value;
  return (
    <>
      <h3>{t("armies-ready", { prices: view.value.settings.prices.name })}</h3>
      {readyArmies.value.length === 0 && <p class="note">{t("armies-none-fits")}</p>}
      <div class="army-cards">
        {readyArmies.value.map(({ name, idea, code }) => (
          <ArmyCard key={code} name={name} code={code} note={idea} onUse={draftArmy} />
        ))}
      </div>
      {(mayChange() || armies.length > 0) && <h3>{t("armies-own")}</h3>}
      {armies.length > 0 && (
        <div class="army-cards">
          {armies.map((own) => (
            <OwnArmy key={own.name} {...own} />
          ))}
        </div>
      )}
      {mayChange() && <SaveAndShare />}
      <TextEntry label={t("armies-code")} verb={t("armies-use-code")} onSubmit={draftArmy} />
    </>
  );
}

function unusedName(): string {
  const taken = settings.current.value.armies.map(({ name }) => name);
  const nameFor = (number: number) => t("armies-suggested-name", { number });
  let number = 1;
  while (number <= taken.length && taken.includes(nameFor(number))) number++;
  return nameFor(number);
}

/** The ways to keep the army that is on the board. */
function SaveAndShare() {
  const suggested = unusedName();
  const code = async () => (await ask({ type: "copy-army" }, "exported"))?.text ?? null;
  const link = async () => {
    const army = await code();
    return army && `${location.href.split("#")[0]}#army=${army}`;
  };
  return (
    <>
      <TextEntry
        key={suggested}
        label={t("armies-name")}
        verb={t("armies-save")}
        initial={suggested}
        limit={localView.value?.army_name_length}
        onSubmit={(name) => tell({ type: "save-army", name })}
      />
      <CopyButton what="code" text={code} />
      {CAN_LINK && <CopyButton what="link" text={link} />}
      <ChallengeButton side={palette.value.side} />
    </>
  );
}

function contentsOf(code: string): Text {
  const pieces = kindsIn(code)
    .filter(({ entry }) => entry.key !== "king")
    .map(({ entry, count }) => message("armies-kind", { kind: entry.name, count }));
  const prices = code.includes("prices:fair") ? "fair" : "classic";
  return message("armies-contents", { pieces, prices });
}

function OwnArmy({ name, code }: SavedArmy) {
  const remove = () =>
    tellWithUndo({ type: "delete-army", name }, message("armies-deleted", { name }), {
      type: "restore-army",
      army: { name, code },
    });
  return (
    <div class="own-army">
      <ArmyCard name={name} code={code} note={contentsOf(code)} onUse={draftArmy} />
      {mayChange() && (
        <Button
          look="quiet"
          icon={mdiDeleteOutline}
          label={t("armies-delete", { name })}
          onClick={remove}
        />
      )}
    </div>
  );
}
