import { mdiLock, mdiTrophy } from "@mdi/js";
import { Glyph } from "../../shell/controls";
import { Figures } from "../../shell/Figures";
import { say, t } from "../../shell/text";
import { guide, localView } from "../state";

export function Achievements() {
  const { achievements = [], tallies = [], online } = localView.value ?? {};
  const { hard_skill, most_skill } = guide.value.limits;
  const earned = achievements.filter(({ is_earned }) => is_earned).length;
  const outcomes = [t("label-wins"), t("results-draws"), t("results-losses")];
  const rows = tallies.map(
    ({ level, wins, draws, losses }) => [t("level-name", { level }), wins, draws, losses] as const,
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <section class="scrolls stack" aria-label={t("results-name")} tabIndex={0}>
      {online && online.wins + online.draws + online.losses > 0 && (
        <Figures
          headings={[t("results-online"), ...outcomes]}
          rows={[[t("results-people"), online.wins, online.draws, online.losses]]}
        />
      )}
      <p class="note">{t("results-progress", { earned, count: achievements.length })}</p>
      <ul class="achievement-list">
        {achievements.map(({ name, task, unlocks, is_earned }) => (
          <li key={name.key} class={`card media ${is_earned ? "earned" : ""}`}>
            <Glyph path={is_earned ? mdiTrophy : mdiLock} />
            <p>
              <strong>{say(name)}</strong>
              <span class="visually-hidden">
                {" "}
                {t(is_earned ? "results-earned" : "results-unearned")}
              </span>
              <small>
                {say(task)} {unlocks && t("results-unlocks", { kind: unlocks })}
              </small>
            </p>
          </li>
        ))}
      </ul>
      <Figures headings={[t("results-level"), ...outcomes]} rows={rows} />
      <p class="note">{t("results-skill-note", { hard: hard_skill, most: most_skill })}</p>
    </section>
  );
}
