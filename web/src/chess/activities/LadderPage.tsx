import { mdiLock } from "@mdi/js";
import { useRef, useState } from "preact/hooks";
import type { OpponentView } from "../../generated/chess";
import { Button, Glyph } from "../../shell/controls";
import { say, t } from "../../shell/text";
import { FixedArmy } from "./FixedArmy";
import type { PageProps } from "./lists";
import { Face, StarList, StarMark } from "./Opponent";
import { start } from "./starting";

export function LadderPage({ listed: { opponents, next_opponent, unfinished } }: PageProps) {
  const waiting = unfinished.ladder?.key;
  const [key, setKey] = useState(waiting ?? next_opponent);
  const card = useRef<HTMLElement>(null);
  const chosen = opponents.find((each) => each.key === key) ?? opponents.at(-1);
  if (!chosen) return null;
  const stages = [...new Map(opponents.map(({ stage }) => [stage.key, stage])).values()];
  const choose = (opponent: OpponentView) => {
    setKey(opponent.key);
    card.current?.scrollIntoView({ block: "nearest" });
    card.current?.focus({ preventScroll: true });
  };
  const play = () => start({ type: "open-opponent", key: chosen.key, is_confirmed: false });
  return (
    <div class="ladder scrolls">
      <section ref={card} class="card stack" aria-labelledby="opponent-name" tabIndex={-1}>
        <div class="media">
          <Face opponent={chosen} />
          <div>
            <h3 id="opponent-name">{say(chosen.name)}</h3>
            <q>{say(chosen.line)}</q>
          </div>
        </div>
        {chosen.is_open ? (
          <Button look="primary" onClick={play}>
            {t(chosen.key === waiting ? "ladder-continue" : "ladder-draft")}
          </Button>
        ) : (
          <p class="note">{t("ladder-locked", { name: chosen.name })}</p>
        )}
        <FixedArmy code={chosen.army} terms={chosen.terms} />
        <StarList stars={chosen.stars} />
      </section>
      <div class="stack">
        {stages.map((stage) => (
          <section key={stage.key} class="stage" aria-label={say(stage)}>
            <h3>{say(stage)}</h3>
            {opponents
              .filter((each) => each.stage.key === stage.key)
              .map((each) => (
                <Tile
                  key={each.key}
                  opponent={each}
                  isChosen={each === chosen}
                  onClick={() => choose(each)}
                />
              ))}
          </section>
        ))}
      </div>
    </div>
  );
}

interface TileProps {
  readonly opponent: OpponentView;
  readonly isChosen: boolean;
  readonly onClick: () => void;
}

function Tile({ opponent, isChosen, onClick }: TileProps) {
  const { name, stars, is_open } = opponent;
  const earned = stars.filter(({ is_earned }) => is_earned).length;
  const label = t(is_open ? "menu-opponent" : "menu-opponent-locked", { name, earned });
  return (
    <button
      type="button"
      class={`palette-item ${is_open ? "" : "out-of-reach"}`}
      aria-label={label}
      title={label}
      aria-pressed={isChosen}
      onClick={onClick}
    >
      <Face opponent={opponent} />
      <span class="marks">
        {is_open ? (
          stars.map(({ task, is_earned }) => <StarMark key={task.key} isEarned={is_earned} />)
        ) : (
          <Glyph path={mdiLock} />
        )}
      </span>
    </button>
  );
}
