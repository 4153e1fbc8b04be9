import { mdiClose } from "@mdi/js";
import { computed, signal } from "@preact/signals";
import { Button } from "../../shell/controls";
import { say, type Text, t } from "../../shell/text";
import { FirstLessonOffer } from "../activities/FirstLessonOffer";
import { selected, tool } from "../input/selection";
import { opens } from "../modals/modal";
import { ArmyPicture } from "../pictures";
import {
  fixedArmy,
  guide,
  localCode,
  localView,
  palette,
  privateView,
  purpose,
  view,
} from "../state";
import { tell } from "../table";

const OFFERED = 3;

const isDismissed = signal(false);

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
  const isEmpty = isDraft && may_act && leeway === "change" && !palette.value.army.includes(",");
  // A player who has just turned on pieces that stand there wants to see them.
  const wouldHide = can_undo && (settings.neutrals || settings.power !== null);
  if (!isEmpty || wouldHide || isDismissed.value || tool.value || selected.value !== null)
    return null;
  if (purpose.value === null && localView.value?.offers_first_lesson && !localCode.value)
    return <FirstLessonOffer />;
  const dismiss = () => {
    isDismissed.value = true;
  };
  return (
    <section class="ready-offer" aria-label={t("offer-armies")}>
      <div class="row">
        <h2>{t("offer-armies-heading")}</h2>
        <Button look="quiet" aria-label={t("offer-more-armies")} onClick={opens("armies")}>
          {t("offer-more")}
        </Button>
        <Button look="quiet" icon={mdiClose} label={t("offer-hide")} onClick={dismiss} />
      </div>
      <div class="army-cards">
        {readyArmies.value.slice(0, OFFERED).map(({ name, idea, code }) => (
          <ArmyCard
            key={code}
            name={name}
            code={code}
            note={idea}
            onUse={() => tell({ type: "load-army", code })}
          />
        ))}
      </div>
    </section>
  );
}
