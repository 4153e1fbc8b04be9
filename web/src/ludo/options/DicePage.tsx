import { useEffect, useState } from "preact/hooks";
import type { Dice, Faces } from "../../generated/ludo";
import { fileName, SaveButton } from "../../shell/saving";
import { labelOf } from "../descriptions";
import { SHADES } from "../palette";
import { Swatch } from "../Swatch";
import type { SceneProps } from "../scene";
import { FILE_STEM, store } from "../table";

const BAR = 26;
const TOP = 14;
const HEIGHT = 56;

/** What each seat has rolled, and what it takes to check that. */
export function DicePage({ scene }: SceneProps) {
  const [dice, setDice] = useState<Dice | null>(null);
  useEffect(() => {
    void store.ask({ type: "count-dice" }, "dice").then(setDice);
  }, [scene.view]);
  if (!dice) return null;
  const { seats, seed, seed_hash } = dice;
  return (
    <>
      <div class="plots">
        {seats.map((faces) => (
          <Plot key={faces.colour} scene={scene} faces={faces} />
        ))}
      </div>
      <small>
        The dashed line is what a fair die gives on average. About one bar in twenty ends outside
        the band, by luck alone.
      </small>
      <dl class="card">
        <dt>Hash of the seed</dt>
        <dd>
          <code>{seed_hash}</code>
        </dd>
        <dt>Seed</dt>
        <dd>{seed ? <code>{seed}</code> : "Shown when the game ends."}</dd>
      </dl>
      <small>
        The seed fixed every roll before the game began.{" "}
        {seed
          ? "Save the game, and check each roll against the hash that you noted at the start:"
          : "Note this command now. At the end, save the game, and it checks each roll:"}
      </small>
      <p class="card">
        <code>{`parlour ludo verify ${fileName(FILE_STEM, "json")} --hash ${seed_hash}`}</code>
      </p>
      {seed && <SaveButton store={store} stem={FILE_STEM} />}
    </>
  );
}

function Plot({ scene, faces }: SceneProps & { readonly faces: Faces }) {
  const { colour, rolls, counts, usual } = faces;
  const [least, most] = usual;
  const width = BAR * counts.length;
  const y = (count: number) => TOP + HEIGHT * (1 - count / Math.max(1, most, ...counts));
  const mean = y(rolls / counts.length);
  const listed = counts.map((count, face) => `${face + 1}: ${count}`).join(", ");
  return (
    <figure class="card">
      <figcaption class="row">
        <Swatch colour={colour} />
        <b>{labelOf(scene.view, colour)}</b>
        <small>{rolls === 1 ? "1 roll" : `${rolls} rolls`}</small>
      </figcaption>
      <svg
        viewBox={`0 0 ${width} ${TOP + HEIGHT + 15}`}
        role="img"
        aria-label={`Times each face came up. ${listed}. Usual: ${least} to ${most}.`}
      >
        <rect class="band" y={y(most)} width={width} height={y(least) - y(most)} />
        {counts.map((count, face) => (
          <g key={face} transform={`translate(${BAR * (face + 0.5)})`}>
            <rect
              x={-8}
              y={y(count)}
              width={16}
              height={y(0) - y(count)}
              fill={SHADES[colour].main}
            />
            <text class="count" y={TOP - 5}>
              {count}
            </text>
            <text y={y(0) + 13}>{face + 1}</text>
          </g>
        ))}
        <line x2={width} y1={mean} y2={mean} />
      </svg>
    </figure>
  );
}
