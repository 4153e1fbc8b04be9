import { computed } from "@preact/signals";
import { say, type Text, t } from "../../shell/text";
import { FirstLessonOffer } from "../activities/FirstLessonOffer";
import { selected, tool } from "../input/selection";
import { ArmyPicture } from "../pictures";
import {
  fixedArmy,
  guide,
  hasDrafted,
  localCode,
  localView,
  privateView,
  purpose,
  view,
} from "../state";
import { tell } from "../table";

/** Those for the game's price list, or those that fit an opponent's terms. */
export const readyArmies = computed(() =>
  guide.value.ready_armies.filter(
    ({ prices, code }) =>
      fixedArmy.value?.ready_armies.includes(code) ?? prices === view.value.settings.prices.name,
  ),
);

interface CardProps {
  readonly name: Text;
  readonly code: string;
  readonly note: Text;
  readonly onUse: (code: string) => unknown;
}

export function ArmyCard({ name, code, note, onUse }: CardProps) {
  return (
    <div class="army-card">
      <ArmyPicture code={code} />
      <button type="button" aria-label={t("offer-use-army", { name })} onClick={() => onUse(code)}>
        {say(name)}
      </button>
      <small>{say(note)}</small>
    </div>
  );
}

/** It lies on the middle of the board, and leaves as soon as the player starts to draft. */
export function ReadyOffer() {
  const { phase, settings } = view.value;
  const { may_act, can_undo, leeway } = privateView.value;
  const isDraft = phase === "setup" && [null, "challenge"].includes(purpose.value);
  const isEmpty = isDraft && may_act && leeway === "change" && !hasDrafted.value;
  // A player who has just turned on pieces that stand there wants to see them.
  const wouldHide = can_undo && (settings.neutrals || settings.power !== null);
  if (!isEmpty || wouldHide || tool.value || selected.value !== null) return null;
  if (purpose.value === null && localView.value?.offers_first_lesson && !localCode.value)
    return <FirstLessonOffer />;
  const [army] = readyArmies.value;
  if (!army) return null;
  return (
    <section class="ready-offer stack" aria-label={t("offer-armies")}>
      <h2>{t("offer-armies-heading")}</h2>
      <ArmyCard {...army} note={army.idea} onUse={(code) => tell({ type: "load-army", code })} />
    </section>
  );
}
