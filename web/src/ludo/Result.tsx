import { useLayoutEffect, useRef } from "preact/hooks";
import type { Result as Outcome } from "../generated/ludo";
import { rematchOf } from "../rooms/RoomPage";
import { say } from "../shell/text";
import { type Controls, focusRollButton } from "./controls";
import { labelOf } from "./descriptions";
import { SHADES } from "./palette";
import { describeRoom } from "./room";
import { Swatch } from "./Swatch";
import type { Scene } from "./scene";
import type { Stage } from "./stage";

interface Props {
  readonly scene: Scene;
  readonly result: Outcome;
}

interface Actions {
  readonly stage: Stage;
  readonly controls: Controls;
}

/** How a finished game went, beside or below its final position. */
export function Result({ scene, result, stage, controls }: Props & Actions) {
  const card = useRef<HTMLElement>(null);
  const { room } = controls.table;
  const note = room && describeRoom(room);
  useLayoutEffect(() => {
    if (stage.isResultNew.peek()) card.current?.focus({ preventScroll: true });
    return () => queueMicrotask(focusRollButton);
  }, [stage]);
  return (
    <section
      ref={card}
      class="result"
      aria-label="Result"
      tabIndex={-1}
      style={{ "--seat": SHADES[scene.view.turn].main }}
    >
      <h2>
        <span class="medal" aria-hidden="true">
          ★
        </span>{" "}
        {say(scene.headline)}
      </h2>
      <table class="figures">
        <thead>
          <tr>
            <th>Standings</th>
            <th>Finished</th>
            <th>Captured</th>
            <th>Lost</th>
          </tr>
        </thead>
        <tbody>
          {result.standings.map(({ colour, place, finished, captured, lost }) => (
            <tr key={colour}>
              <th scope="row">
                {place} <Swatch scene={scene} colour={colour} /> {labelOf(scene.view, colour)}
              </th>
              <td>{finished}</td>
              <td>{captured}</td>
              <td>{lost}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {!result.checks_out && <small>This game doesn’t check out, so it isn’t counted.</small>}
      {note && <small class="status-note">{note}</small>}
      <Race scene={scene} result={result} />
      <div class="next">
        <Again stage={stage} controls={controls} />
        <button type="button" class="dark" onClick={() => controls.open("dice")}>
          Check the dice
        </button>
      </div>
    </section>
  );
}

function Again({ stage, controls }: Actions) {
  const { room } = controls.table;
  if (room?.seat.value === null) return null;
  const rematch = room && rematchOf(room);
  const again = () => (rematch ? rematch.hasAsked || rematch.ask() : controls.newGame());
  return (
    <button
      type="button"
      class="gold"
      aria-disabled={stage.isResultNew.value || rematch?.hasAsked}
      onClick={() => controls.leaveResult(again)}
    >
      {rematch ? "Rematch" : "Play again"}
    </button>
  );
}

/** A line for each seat, which ends at its swatch. The winner's is drawn last, on top. */
function Race({ scene, result }: Props) {
  const seats = [...result.standings].reverse();
  const caption = `Tokens finished, over ${result.rolls.toLocaleString("en")} rolls`;
  const tokens = result.standings[0]?.finished ?? 0;
  return (
    <figure class="race">
      <div>
        {Array.from({ length: tokens + 1 }, (_, count) => (
          <span
            key={count}
            class="level"
            style={{ bottom: `${(100 * count) / tokens}%` }}
            aria-hidden="true"
          >
            {count}
          </span>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={caption}>
          {seats.map(({ colour, race }) => (
            <polyline
              key={colour}
              stroke={SHADES[colour].main}
              points={race.map((y, x) => `${(100 * x) / (race.length - 1)},${100 - y}`).join(" ")}
            />
          ))}
        </svg>
        {seats.map(({ colour, race }) => (
          <span key={colour} class="runner" style={{ bottom: `${race.at(-1)}%` }}>
            <Swatch scene={scene} colour={colour} />
          </span>
        ))}
      </div>
      <figcaption aria-hidden="true">{caption}</figcaption>
    </figure>
  );
}
