import { useSignal } from "@preact/signals";
import type { Article } from "../../generated/chess";
import { Segments } from "../../shell/controls";
import { BADGES, Badge } from "../board/Badges";
import { Portrait } from "../pictures";
import { capitalised, guide, view } from "../store";
import { Diagram } from "./Diagram";

const HEADINGS: Readonly<Record<string, string>> = { power: "Super", badges: "Badges" };

const WORTHS: Readonly<Record<string, string>> = { standard: "Worth", custom: "Estimated worth" };

export function Almanac() {
  const group = useSignal("standard");
  const { custom, rival } = view.value;
  const articles = [...guide.value.almanac, ...[custom, rival].filter((own) => own !== null)];
  const groups = [...new Set(articles.map((article) => article.group)), "badges"];
  return (
    <>
      <div class="filters">
        <Segments
          label="Chapter"
          choices={groups.map((each) => [each, HEADINGS[each] ?? capitalised(each)])}
          value={group.value}
          onChange={(next) => {
            group.value = next;
          }}
        />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <section key={group.value} class="articles scrolls" aria-label="Articles" tabIndex={0}>
        {group.value === "badges" && <BadgeKey />}
        {articles
          .filter((article) => article.group === group.value)
          .map((article) => (
            <Entry key={article.key} article={article} />
          ))}
      </section>
    </>
  );
}

function Entry({ article }: { readonly article: Article }) {
  const lock = view.value.wares.find(({ kind }) => kind === article.key)?.lock;
  return (
    <article class="card">
      <Diagram article={article} />
      <div>
        <h3>
          <Portrait article={article} />
          {article.name}
          {article.cost > 0 && <span class="pill">Cost {article.cost}</span>}
        </h3>
        <p>{article.rule}</p>
        {article.worth > 0 && (
          <p class="note">
            {WORTHS[article.group] ?? "Measured worth"}: {(article.worth / 100).toFixed(1)} points
          </p>
        )}
        {lock && <p class="note">Locked. To unlock it: {lock}</p>}
      </div>
    </article>
  );
}

function BadgeKey() {
  return (Object.keys(BADGES) as (keyof typeof BADGES)[]).map((name) => (
    <p key={name} class="card badge-key">
      <svg viewBox="-18 -18 36 36" aria-hidden="true">
        <Badge name={name} />
      </svg>
      {BADGES[name][1]}
    </p>
  ));
}
