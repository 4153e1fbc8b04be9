import { mdiLock, mdiTrophy } from "@mdi/js";
import { Glyph } from "../../shell/controls";
import { Figures } from "../../shell/Figures";
import { capitalised, say } from "../../shell/text";
import { MORE_TO_PLAY } from "../activities/opening";
import { guide, localView } from "../state";

export function Achievements() {
  const { achievements = [], tallies = [], online } = localView.value ?? {};
  const { hard_skill, most_skill } = guide.value.limits;
  const earned = achievements.filter(({ is_earned }) => is_earned).length;
  const rows = tallies.map(
    ({ level, wins, draws, losses }) => [capitalised(level), wins, draws, losses] as const,
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <section class="scrolls stack" aria-label="Achievements and results" tabIndex={0}>
      {online && online.wins + online.draws + online.losses > 0 && (
        <Figures
          headings={["Online", "Wins", "Draws", "Losses"]}
          rows={[["Against people", online.wins, online.draws, online.losses]]}
        />
      )}
      <p class="note">
        {earned} of {achievements.length} unlocked. They are earned against the AI, and in{" "}
        {MORE_TO_PLAY}.
      </p>
      <ul class="achievement-list">
        {achievements.map(({ name, task, unlocks, is_earned }) => (
          <li key={name.key} class={`card media ${is_earned ? "earned" : ""}`}>
            <Glyph path={is_earned ? mdiTrophy : mdiLock} />
            <p>
              <strong>{say(name)}</strong>
              <span class="visually-hidden">{is_earned ? " (unlocked)" : " (locked)"}</span>
              <small>
                {say(task)} {unlocks && `Unlocks the ${say(unlocks)}.`}
              </small>
            </p>
          </li>
        ))}
      </ul>
      <Figures headings={["Level", "Wins", "Draws", "Losses"]} rows={rows} />
      <p class="note">
        {`A skill below ${hard_skill} counts as Normal, from ${hard_skill} as Hard, and at ${most_skill} as Expert.`}
      </p>
    </section>
  );
}
