import { useLayoutEffect, useRef } from "preact/hooks";
import type { Result as Outcome, View } from "../generated/ludo";
import { rematchOf } from "../rooms/RoomPage";
import { type Controls, focusRollButton } from "./controls";
import { SHADES } from "./palette";
import { Swatch } from "./Swatch";
import type { Stage } from "./stage";
import { occupantOf } from "./words";

interface Props {
  readonly view: View;
  readonly result: Outcome;
}

interface Actions {
  readonly stage: Stage;
  readonly controls: Controls;
}

/** How a finished game went, beside or below its final position. */
export function Result({ view, result, stage, controls }: Props & Actions) {
  const card = useRef<HTMLElement>(null);
  const tidings = controls.online?.tidings;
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
      style={{ "--seat": SHADES[view.turn].main }}
    >
      <h2>
        <span class="medal" aria-hidden="true">
          ★
        </span>{" "}
        {view.headline}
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
                {place} <Swatch view={view} colour={colour} /> {occupantOf(view, colour)?.label}
              </th>
              <td>{finished}</td>
              <td>{captured}</td>
              <td>{lost}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {!result.checks_out && <small>This game doesn’t check out, so it isn’t counted.</small>}
      {tidings && <small class="tidings">{tidings}</small>}
      <Race view={view} result={result} />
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
  const client = controls.online?.client;
  if (client?.seat.value === null) return null;
  const rematch = client && rematchOf(client);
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
function Race({ view, result }: Props) {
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
            <Swatch view={view} colour={colour} />
          </span>
        ))}
      </div>
      <figcaption aria-hidden="true">{caption}</figcaption>
    </figure>
  );
}
