import { mdiLock, mdiTrophy } from "@mdi/js";
import { Glyph } from "../../shell/controls";
import { say, t } from "../../shell/text";
import { localView } from "../state";

export function Achievements() {
  const achievements = localView.value?.achievements ?? [];
  const earned = achievements.filter(({ is_earned }) => is_earned).length;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <section class="scrolls stack" aria-label={t("title-achievements")} tabIndex={0}>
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
    </section>
  );
}
