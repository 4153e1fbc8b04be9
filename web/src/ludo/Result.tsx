import { mdiHistory, mdiShareVariant } from "@mdi/js";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Result as Outcome } from "../generated/ludo";
import { rematchOf, scoreIn } from "../rooms/afterGame";
import { Button } from "../shell/controls";
import { Figures } from "../shell/Figures";
import { say, t } from "../shell/text";
import { formatNumber } from "../text/intl";
import { focusRollButton, leaveResult, newGame, playOn, showPage } from "./controls";
import { labelOf } from "./descriptions";
import { SHADES } from "./palette";
import { RoomNote } from "./room";
import { Swatch } from "./Swatch";
import type { SceneProps } from "./scene";
import { playback, room, stage, store } from "./table";

const HEADINGS = [
  "ludo-result-standings",
  "ludo-result-finished",
  "ludo-result-captured",
  "ludo-result-lost",
];

interface Props extends SceneProps {
  readonly result: Outcome;
}

/** How a finished game went, beside or below its final position. */
export function Result({ scene, result }: Props) {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (stage.isResultNew.peek()) card.current?.focus({ preventScroll: true });
    return () => queueMicrotask(focusRollButton);
  }, []);
  const rows = result.standings.map(({ colour, place, finished, captured, lost }) => {
    const name = (
      <>
        {formatNumber(place)} <Swatch colour={colour} /> {labelOf(scene.view, colour)}
      </>
    );
    return [name, finished, captured, lost] as const;
  });
  return (
    <section
      ref={card}
      class="stack result"
      aria-label={t("label-result")}
      tabIndex={-1}
      style={{ "--seat": SHADES[scene.colour].main }}
    >
      <h2>
        <span class="medal" aria-hidden="true">
          ★
        </span>{" "}
        {say(scene.headline)}
      </h2>
      <Button
        look="quiet"
        icon={mdiShareVariant}
        label={t("label-share")}
        onClick={() => showPage("share")}
      />
      <Figures headings={HEADINGS.map((key) => t(key))} rows={rows} />
      {!result.checks_out && <small>{t("ludo-result-not-counted")}</small>}
      {room && (
        <Button look="quiet" icon={mdiHistory} data-score onClick={() => showPage("score")}>
          <span>{say(scoreIn(room)) || t("label-past-games")}</span>
        </Button>
      )}
      {room && (
        <RoomNote room={room}>{(note) => <small class="status-note">{note}</small>}</RoomNote>
      )}
      <Race result={result} />
      <div class="next">
        <Again />
        {store.step.value?.local?.can_play_on && (
          <button
            type="button"
            class="dark"
            aria-disabled={stage.isResultNew.value}
            onClick={() => leaveResult(playOn)}
          >
            {t("ludo-play-for-second")}
          </button>
        )}
        <button type="button" class="dark" onClick={() => showPage("dice")}>
          {t("ludo-check-dice")}
        </button>
      </div>
    </section>
  );
}

function Again() {
  if (room?.seat.value === null) return null;
  if (playback.value) {
    return (
      <button
        type="button"
        class="gold"
        onClick={() => store.tell({ type: "set-playing", is_playing: true })}
      >
        {t("ludo-watch-again")}
      </button>
    );
  }
  const rematch = room && rematchOf(room);
  const again = () => (rematch ? rematch.hasAsked || rematch.ask() : newGame());
  return (
    <button
      type="button"
      class="gold"
      aria-disabled={stage.isResultNew.value || rematch?.hasAsked}
      onClick={() => leaveResult(again)}
    >
      {t("label-rematch")}
    </button>
  );
}

/** A line for each seat, which ends at its swatch. The winner's is drawn last, on top. */
function Race({ result }: Pick<Props, "result">) {
  const seats = [...result.standings].reverse();
  const caption = t("ludo-result-race", { rolls: result.rolls });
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
            {formatNumber(count)}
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
            <Swatch colour={colour} />
          </span>
        ))}
      </div>
      <figcaption aria-hidden="true">{caption}</figcaption>
    </figure>
  );
}
