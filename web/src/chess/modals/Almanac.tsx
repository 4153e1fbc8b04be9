import { signal } from "@preact/signals";
import type { AlmanacEntry } from "../../generated/chess";
import { Segments } from "../../shell/controls";
import { say, t } from "../../shell/text";
import { TryIt } from "../activities/TryIt";
import { BADGES, Badge } from "../board/Badges";
import { Portrait } from "../pictures";
import { guide, localView, palette, priceOf, view } from "../state";
import { Diagram } from "./Diagram";

/** It outlasts the dialog, so that a lesson leads back to its own chapter. */
const chapter = signal("standard");

function headingOf(group: string): string {
  return guide.value.packs.includes(group) ? t(`pack-${group}`) : t("almanac-chapter", { group });
}

export function Almanac() {
  const { custom, rival } = view.value;
  const entries = [...guide.value.almanac, ...[custom, rival].filter((own) => own !== null)];
  const groups = [...new Set(entries.map((entry) => entry.group)), "badges"];
  const group = groups.includes(chapter.value) ? chapter.value : "standard";
  return (
    <>
      <div class="filters">
        <Segments
          label={t("almanac-chapters")}
          choices={groups.map((each) => [each, headingOf(each)])}
          value={group}
          onChange={(next) => {
            chapter.value = next;
          }}
        />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <section key={group} class="articles scrolls" aria-label={t("almanac-articles")} tabIndex={0}>
        {group === "badges" && <BadgeKey />}
        {entries
          .filter((entry) => entry.group === group)
          .map((entry) => (
            <Entry key={entry.key} entry={entry} />
          ))}
      </section>
    </>
  );
}

function Entry({ entry }: { readonly entry: AlmanacEntry }) {
  const item = palette.value.items.find(({ kind }) => kind === entry.key);
  const lock = item?.is_locked && localView.value?.locks[entry.key];
  return (
    <article class="card">
      <div class="stack">
        <Diagram entry={entry} />
        <TryIt entry={entry} />
      </div>
      <div>
        <h3>
          <Portrait entry={entry} />
          {say(entry.name)}
        </h3>
        {entry.cost > 0 && <Prices entry={entry} />}
        <p>{say(entry.rule)}</p>
        {entry.advice && (
          <p class="advice">
            <b>{t("almanac-use")}</b> {say(entry.advice.use)}
            <br />
            <b>{t("almanac-beat")}</b> {say(entry.advice.beat)}
          </p>
        )}
        {entry.worth > 0 && (
          <p class="note">
            {t("almanac-worth", {
              group: entry.group,
              points: Number((entry.worth / 100).toFixed(1)),
            })}
          </p>
        )}
        {lock && <p class="note">{t("almanac-locked", { task: lock })}</p>}
      </div>
    </article>
  );
}

/** The price that this game uses is marked. */
function Prices({ entry }: { readonly entry: AlmanacEntry }) {
  const isFair = view.value.settings.prices.name === "fair";
  return (
    <p class="row">
      <span class={`pill ${isFair ? "" : "points"}`}>
        {t("almanac-classic-cost", { cost: entry.cost })}
      </span>
      <span class={`pill ${isFair ? "points" : ""}`}>
        {t("almanac-fair-cost", { cost: isFair ? priceOf(entry) : entry.fair_cost })}
      </span>
    </p>
  );
}

function BadgeKey() {
  const common = (Object.keys(BADGES) as (keyof typeof BADGES)[]).map((name) => ({
    badge: <Badge name={name} />,
    meaning: t("almanac-badge", { badge: name }),
  }));
  const counters = guide.value.almanac.flatMap(({ key, counter }) =>
    counter ? { badge: <Badge name="counter" kind={key} />, meaning: say(counter) } : [],
  );
  return [...common, ...counters].map(({ badge, meaning }) => (
    <p key={meaning} class="card media badge-key">
      <svg viewBox="-18 -18 36 36" aria-hidden="true">
        {badge}
      </svg>
      {meaning}
    </p>
  ));
}
