import { mdiLock, mdiTrophy } from "@mdi/js";
import { Glyph } from "../../shell/controls";
import { say } from "../../shell/text";
import { capitalised, localView } from "../state";

export function Achievements() {
  const { achievements = [], tallies = [] } = localView.value ?? {};
  const earned = achievements.filter(({ is_earned }) => is_earned).length;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <section class="scrolls stack" aria-label="Achievements and results" tabIndex={0}>
      <p class="note">
        {earned} of {achievements.length} unlocked. They are earned against the AI.
      </p>
      <ul class="achievements">
        {achievements.map(({ name, task, unlocks, is_earned }) => (
          <li key={name.key} class={`card ${is_earned ? "earned" : ""}`}>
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
      <table>
        <thead>
          <tr>
            {["Level", "Wins", "Draws", "Losses"].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {tallies.map(({ level, wins, draws, losses }) => (
            <tr key={level}>
              <th scope="row">{capitalised(level)}</th>
              <td>{wins}</td>
              <td>{draws}</td>
              <td>{losses}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
