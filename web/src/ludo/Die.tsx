import { t } from "../shell/text";
import { canRoll, roll } from "./controls";
import { stage } from "./table";

/** Each face's pips, on a grid of nine that is counted from the top left. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

/** A tap rolls it. For keys and screen readers, Roll dice does the same. */
export function Die({ die }: { readonly die: number | null }) {
  const thrown = stage.thrown.value;
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Space and the button beside it roll too.
    <div
      class="die"
      role="img"
      aria-label={die ? t("ludo-die-shows", { die }) : t("ludo-die-not-rolled")}
      data-rollable={canRoll.value}
      onClick={roll}
    >
      {thrown ? (
        <div class="cube" style={{ animationDuration: `${thrown.milliseconds}ms` }}>
          {facesAround(thrown.die).map((face) => (
            <Face key={face} pips={face} />
          ))}
        </div>
      ) : (
        <Face pips={die} />
      )}
      {!thrown && <b class={die ? "number" : undefined}>{die ?? "–"}</b>}
    </div>
  );
}

function Face({ pips }: { readonly pips: number | null }) {
  return (
    <svg class="face" viewBox="-2.1 -2.1 4.2 4.2" aria-hidden="true">
      {[...(PIPS[(pips ?? 0) - 1] ?? "")].map(Number).map((place) => (
        <circle key={place} cx={(place % 3) - 1} cy={Math.floor(place / 3) - 1} r="0.37" />
      ))}
    </svg>
  );
}

/** Front, back, and the two other pairs. Opposite faces add up to 7. */
function facesAround(front: number): number[] {
  const others = [1, 2, 3].filter((face) => face !== front && face !== 7 - front);
  return [front, ...others].flatMap((face) => [face, 7 - face]);
}
