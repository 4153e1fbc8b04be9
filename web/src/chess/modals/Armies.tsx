import { mdiDeleteOutline } from "@mdi/js";
import type { SavedArmy } from "../../generated/chess";
import { Button } from "../../shell/controls";
import { CAN_LINK } from "../../shell/LinkButton";
import { CopyButton, TextEntry } from "../../shell/Sharing";
import { capitalised, say } from "../../shell/text";
import { ArmyCard, readyArmies } from "../panels/ReadyArmies";
import { piecesIn } from "../pictures";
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
      <h3>Ready armies, at {capitalised(view.value.settings.prices.name)} prices</h3>
      {readyArmies.value.length === 0 && <p class="note">None of them fits this game’s terms.</p>}
      <div class="army-cards">
        {readyArmies.value.map(({ name, idea, code }) => (
          <ArmyCard key={code} name={say(name)} code={code} note={say(idea)} onUse={draftArmy} />
        ))}
      </div>
      {(mayChange() || armies.length > 0) && <h3>Your armies</h3>}
      {armies.length > 0 && (
        <div class="army-cards">
          {armies.map((own) => (
            <OwnArmy key={own.name} {...own} />
          ))}
        </div>
      )}
      {mayChange() && <SaveAndShare />}
      <TextEntry label="A friend’s code or link" verb="Use code" onSubmit={draftArmy} />
    </>
  );
}

/** The ways to keep the army that is on the board. */
function SaveAndShare() {
  const { armies } = settings.current.value;
  const taken = new Set(armies.map(({ name }) => name));
  let number = 1;
  while (taken.has(`Army ${number}`)) number++;
  const code = async () => (await ask({ type: "copy-army" }, "exported"))?.text ?? null;
  const link = async () => {
    const army = await code();
    return army && `${location.href.split("#")[0]}#army=${army}`;
  };
  return (
    <>
      <TextEntry
        key={`Army ${number}`}
        label="Save the army on the board as"
        verb="Save army"
        initial={`Army ${number}`}
        limit={localView.value?.army_name_length}
        onSubmit={(name) => tell({ type: "save-army", name })}
      />
      <CopyButton what="code" text={code} />
      {CAN_LINK && <CopyButton what="link" text={link} />}
      <ChallengeButton side={palette.value.side} />
    </>
  );
}

function contentsOf(code: string): string {
  const pieces = piecesIn(code).filter(({ entry }) => entry.key !== "king");
  const names = pieces.map(({ entry }) => say(entry.name));
  const counted = [...new Set(names)].map((name) => {
    const count = names.filter((each) => each === name).length;
    return count > 1 ? `${name} ×${count}` : name;
  });
  return counted.join(", ") + (code.includes("prices:fair") ? " (Fair prices)" : "");
}

function OwnArmy({ name, code }: SavedArmy) {
  const remove = () =>
    tellWithUndo({ type: "delete-army", name }, `“${name}” is deleted.`, {
      type: "restore-army",
      army: { name, code },
    });
  return (
    <div class="own-army">
      <ArmyCard name={name} code={code} note={contentsOf(code)} onUse={draftArmy} />
      {mayChange() && (
        <Button look="quiet" icon={mdiDeleteOutline} label={`Delete ${name}`} onClick={remove} />
      )}
    </div>
  );
}
