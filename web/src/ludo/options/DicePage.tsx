import { useEffect, useState } from "preact/hooks";
import type { Dice, Faces } from "../../generated/ludo";
import { fileName, SaveButton } from "../../shell/saving";
import { message, t } from "../../shell/text";
import { formatNumber } from "../../text/intl";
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
      <small>{t("dice-plot-note")}</small>
      <dl class="card">
        <dt>{t("dice-hash")}</dt>
        <dd>
          <code>{seed_hash}</code>
        </dd>
        <dt>{t("dice-seed")}</dt>
        <dd>{seed ? <code>{seed}</code> : t("dice-seed-hidden")}</dd>
      </dl>
      <small>{t(seed ? "dice-check-now" : "dice-check-later")}</small>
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
  const listed = counts.map((count, face) => message("dice-face-count", { face: face + 1, count }));
  return (
    <figure class="card">
      <figcaption class="row">
        <Swatch colour={colour} />
        <b class="clamped">{labelOf(scene.view, colour)}</b>
        <small>{t("dice-rolls", { rolls })}</small>
      </figcaption>
      <svg
        viewBox={`0 0 ${width} ${TOP + HEIGHT + 15}`}
        role="img"
        aria-label={t("dice-plot", { counts: listed, least, most })}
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
              {formatNumber(count)}
            </text>
            <text y={y(0) + 13}>{formatNumber(face + 1)}</text>
          </g>
        ))}
        <line x2={width} y1={mean} y2={mean} />
      </svg>
    </figure>
  );
}
