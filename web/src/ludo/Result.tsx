import type { Result as Outcome, View } from "../generated/ludo";
import type { RoomClient } from "../online/client";
import { rematchOf } from "../online/RoomPage";
import type { Controls } from "./controls";
import { SHADES } from "./palette";
import { Swatch } from "./Swatch";
import { occupantOf } from "./words";

interface Props {
  readonly view: View;
  readonly result: Outcome;
}

/** Covers a finished game with how it went. */
export function Result({ view, result, controls }: Props & { readonly controls: Controls }) {
  return (
    <section class="result" aria-label="Result" style={{ "--seat": SHADES[view.turn].main }}>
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
      <Race view={view} result={result} />
      <div class="next">
        {controls.online ? (
          <Again client={controls.online.client} />
        ) : (
          <button type="button" class="gold" onClick={() => controls.newGame()}>
            Play again
          </button>
        )}
        <button type="button" class="dark" onClick={() => controls.open("dice")}>
          Check the dice
        </button>
      </div>
    </section>
  );
}

function Again({ client }: { readonly client: RoomClient }) {
  const { hasAsked, ask } = rematchOf(client);
  if (client.seat.value === null) return null;
  return (
    <button type="button" class="gold" aria-disabled={hasAsked} onClick={() => hasAsked || ask()}>
      Rematch
    </button>
  );
}

/** A line for each seat, which ends at its swatch. The winner's is drawn last, on top. */
function Race({ view, result }: Props) {
  const seats = [...result.standings].reverse();
  const caption = `The race to the finish, over ${result.rolls.toLocaleString("en")} rolls`;
  return (
    <figure class="race">
      <div>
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
