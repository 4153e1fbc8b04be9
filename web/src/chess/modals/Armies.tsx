import { mdiDeleteOutline } from "@mdi/js";
import type { Army } from "../../generated/chess";
import { Button } from "../../shell/controls";
import { CopyButton, TextEntry } from "../../shell/Sharing";
import { abandonThen } from "../panels/PlayControls";
import { guide, view } from "../store";
import { online, tell } from "../table";
import { closeModal, confirmThen } from "./modal";

/** Drafts the army that the page's address names, if it names one. */
export function openArmyLink(): void {
  const code = new URLSearchParams(location.hash.slice(1)).get("army");
  if (code === null || online) return;
  history.replaceState(null, "", location.pathname + location.search);
  abandonThen("Draft the shared army", async () => {
    const { phase, awaits_ai } = view.value;
    const canDraft = phase === "setup" && !awaits_ai;
    await tell(canDraft ? { type: "load-army", code } : { type: "new-game", army: code });
  });
}

export function Armies() {
  const { profile } = view.value;
  const { starters } = guide.value;
  return (
    <>
      <h3>Starter armies</h3>
      {starters.map((starter) => (
        <Listing key={starter.name} army={starter} />
      ))}
      {(!online || profile.armies.length > 0) && <h3>Your armies</h3>}
      {profile.armies.map((own) => (
        <Listing key={own.name} army={own} isOwn={!online} />
      ))}
      {!online && <Keeping />}
    </>
  );
}

/** The ways to keep the army that is on the board. */
function Keeping() {
  const { army, profile } = view.value;
  const { limits } = guide.value;
  const taken = new Set(profile.armies.map(({ name }) => name));
  let number = 1;
  while (taken.has(`Army ${number}`)) number++;
  return (
    <>
      <TextEntry
        key={`Army ${number}`}
        label="Save the army on the board as"
        verb="Save army"
        initial={`Army ${number}`}
        limit={limits.army_name}
        onSubmit={(name) => tell({ type: "save-army", name })}
      />
      <CopyButton what="link" text={() => `${location.href.split("#")[0]}#army=${army}`} />
      {location.protocol === "file:" && (
        <p class="note">This link names a file of yours, so it opens on this device only.</p>
      )}
      {army.includes("custom:") && (
        <p class="note">A link doesn’t carry your custom piece: whoever opens it gets their own.</p>
      )}
    </>
  );
}

function contentsOf(code: string): string {
  const keys = code.split(",").map((entry) => entry.split(":")[0]);
  return [...new Set(keys)]
    .filter((key) => key !== "king")
    .map((key) => {
      const name = guide.value.almanac.find((article) => article.key === key)?.name ?? "Custom";
      const count = keys.filter((each) => each === key).length;
      return count > 1 ? `${name} ×${count}` : name;
    })
    .join(", ");
}

function Listing({
  army: { name, code },
  isOwn,
}: {
  readonly army: Army;
  readonly isOwn?: boolean;
}) {
  const use = async () => {
    if (await tell({ type: "load-army", code })) closeModal();
  };
  const remove = () =>
    confirmThen("Delete this army?", name, "Delete", () => tell({ type: "delete-army", name }));
  return (
    <div class="setting">
      <span>
        {name}
        <small>{contentsOf(code)}</small>
      </span>
      <div class="row">
        <Button aria-label={`Use ${name}`} onClick={use}>
          Use
        </Button>
        {isOwn && <Button icon={mdiDeleteOutline} label={`Delete ${name}`} onClick={remove} />}
      </div>
    </div>
  );
}
