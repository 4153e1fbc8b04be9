import { isFinished } from "./geometry";
import { nameOf, SHADES } from "./palette";
import type { Scene } from "./types";

interface Props {
  readonly scene: Scene;
  readonly onNewGame: () => void;
}

/** The banner over a finished game, with how far each seat got. */
export function Result({ scene: { guide, view }, onNewGame }: Props) {
  return (
    <section class="result" aria-label="Result" style={{ "--seat": SHADES[view.turn].main }}>
      <span class="medal" aria-hidden="true">
        ★
      </span>
      <h2>{view.headline}</h2>
      <ul>
        {guide.seats.map((seat, index) => {
          const tokens = view.tokens[index] ?? [];
          const finished = tokens.filter((progress) => isFinished(seat, progress));
          return (
            <li key={seat.colour} style={{ "--seat": SHADES[seat.colour].main }}>
              <b>
                {finished.length}/{tokens.length}
              </b>{" "}
              {seat.colour === guide.player ? "You" : nameOf(seat.colour)}
            </li>
          );
        })}
      </ul>
      <button type="button" class="gold" onClick={onNewGame}>
        Play again
      </button>
    </section>
  );
}
