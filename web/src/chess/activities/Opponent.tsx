/** The parts of a Ladder opponent's card. */

import { mdiStar, mdiStarOutline } from "@mdi/js";
import type { OpponentView, StarView } from "../../generated/chess";
import { Glyph } from "../../shell/controls";
import { say, t } from "../../shell/text";
import { lookFor } from "../looks";
import { FlatToken } from "../pictures";
import { entryFor } from "../state";

/** One token for the head, and a smaller one worn as a hat. Each opponent has a hue of its own. */
export function Face({ opponent: { key, face } }: { readonly opponent: OpponentView }) {
  const hue = [...key].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 360, 0);
  const head = { ...lookFor(entryFor(face[0]), "black"), body: `hsl(${hue} 45% 32%)` };
  return (
    <svg class="face" viewBox="-1.2 -1.4 2.6 2.6" aria-hidden="true">
      <FlatToken look={head} />
      <g transform="translate(0.78 -0.78) rotate(18) scale(0.5)">
        <FlatToken look={lookFor(entryFor(face[1]), "white")} />
      </g>
    </svg>
  );
}

export function StarMark({ isEarned }: { readonly isEarned: boolean }) {
  return (
    <span class={`star ${isEarned ? "earned" : ""}`}>
      <Glyph path={isEarned ? mdiStar : mdiStarOutline} />
    </span>
  );
}

export function StarList({ stars }: { readonly stars: readonly StarView[] }) {
  return (
    <ul class="stars" aria-label={t("star-list")}>
      {stars.map(({ task, is_earned }) => (
        <li key={task.key}>
          <StarMark isEarned={is_earned} />
          {say(task)}
          <span class="visually-hidden"> {t(is_earned ? "star-earned" : "star-unearned")}</span>
        </li>
      ))}
    </ul>
  );
}
