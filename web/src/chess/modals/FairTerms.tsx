import { useState } from "preact/hooks";
import { useChoice } from "../../shell/choice";
import { Choice, Select, Setting, Switch } from "../../shell/controls";
import { t } from "../../shell/text";
import { formatNumber } from "../../text/intl";
import { areSettingsFixed } from "../panels/DraftControls";
import { Stepper } from "../Stepper";
import { guide, SIDES, view } from "../state";
import { room, tell } from "../table";

const DRAFTS = [
  ["open", "fair-terms-open"],
  ["blind", "fair-terms-blind"],
  ["mirror", "fair-terms-mirror"],
] as const;

/** Ways to even out a game. Some need two people. */
export function FairTerms() {
  const { terms, seats } = view.value;
  const isOff = areSettingsFixed();
  const isForTwo = seats.every(({ bot }) => bot === null);
  const lengths = guide.value.limits.draft_seconds.map(
    (each) => [String(each), t("fair-terms-minutes", { minutes: each / 60 })] as const,
  );
  return (
    <>
      {isOff && !room && <p class="note">{t("fair-terms-closed")}</p>}
      <Choice
        label={t("fair-terms-draft-label")}
        note={t("fair-terms-draft", { kind: terms.draft })}
        choices={DRAFTS.filter(([kind]) => isForTwo || kind !== "blind").map(([kind, key]) => [
          kind,
          t(key),
        ])}
        value={terms.draft}
        isOff={isOff}
        onChange={(kind) => tell({ type: "set-draft-kind", kind })}
      />
      <Handicap key={terms.draft === "mirror"} isOff={isOff} />
      {isForTwo && !room?.view.value?.days_a_move && (
        <Setting name={t("fair-terms-clock-label")} note={t("fair-terms-clock")}>
          <Select
            label={t("fair-terms-clock-label")}
            choices={[["", t("setting-no-clock")], ...lengths]}
            value={String(terms.draft_seconds ?? "")}
            isOff={isOff}
            onChange={(chosen) =>
              tell({ type: "set-draft-clock", seconds: Number(chosen) || null })
            }
          />
        </Setting>
      )}
      {isForTwo ? (
        <Switch
          label={t("fair-terms-takebacks-label")}
          note={t("fair-terms-takebacks")}
          value={terms.takebacks}
          isOff={isOff}
          onChange={(is_on) => tell({ type: "set-takebacks", is_on })}
        />
      ) : (
        <p class="note">{t("fair-terms-for-two")}</p>
      )}
    </>
  );
}

function Handicap({ isOff }: { readonly isOff: boolean }) {
  const { settings, seats, terms } = view.value;
  const { budget, least_budget, most_budget } = guide.value.limits;
  const [budgets, choose] = useChoice(settings.budgets);
  // It stays open while the budgets are equal, since they pass through that.
  const [isOpen, setOpen] = useState(false);
  const isOn = isOpen || budgets.some((each) => each !== budget);
  const set = (next: typeof budgets) => choose(next, tell({ type: "set-budgets", budgets: next }));
  const turn = async (isNowOn: boolean) => {
    if (!isNowOn) await set([budget, budget]);
    setOpen(isNowOn);
  };
  const isMirror = terms.draft === "mirror";
  const isAgainstAi = seats.some(({ bot }) => bot !== null);
  return (
    <>
      <Switch
        label={t("fair-terms-handicap-label")}
        note={t(isMirror ? "fair-terms-no-handicap" : "fair-terms-handicap")}
        value={isOn}
        isOff={isOff || isMirror}
        onChange={turn}
      />
      {isOn &&
        SIDES.map((side, index) => {
          const { bot, name } = seats[index] ?? {};
          const label = t("fair-terms-points", { side });
          const points = budgets[index] ?? budget;
          const change = (next: number) => {
            setOpen(true);
            return set(side === "white" ? [next, budgets[1]] : [budgets[0], next]);
          };
          return (
            <Setting
              key={side}
              name={label}
              note={isAgainstAi ? t(bot ? "fair-terms-ai" : "chess-you") : name}
            >
              {isOff ? (
                formatNumber(points)
              ) : (
                <Stepper
                  label={label}
                  value={points}
                  least={least_budget}
                  most={most_budget}
                  onChange={change}
                />
              )}
            </Setting>
          );
        })}
    </>
  );
}
