/** The dialog that lists every activity. */

import { useEffect, useState } from "preact/hooks";
import type { Activities } from "../../generated/chess";
import { Segments } from "../../shell/controls";
import { NotLoaded } from "../../shell/lazy";
import { t } from "../../shell/text";
import { checkDate, today } from "../../shell/today";
import { shown } from "../state";
import { ask } from "../table";
import { DailyPage } from "./DailyPage";
import { LadderPage } from "./LadderPage";
import { LessonsPage, PuzzlesPage } from "./lists";
import { menuPage } from "./opening";

const NAMES = [
  ["lessons", "menu-tab-lessons"],
  ["puzzles", "menu-tab-puzzles"],
  ["ladder", "menu-tab-ladder"],
  ["daily", "menu-tab-daily"],
] as const;

const PAGES = { lessons: LessonsPage, puzzles: PuzzlesPage, ladder: LadderPage, daily: DailyPage };

export function Menu() {
  const [listed, setListed] = useState<Activities | "failed" | null>(null);
  // A step may have brought progress, from this tab or another.
  useEffect(() => {
    let isLatest = true;
    void ask({ type: "list-activities", today: checkDate() }, "activities").then((answer) => {
      if (isLatest) setListed((earlier) => answer ?? earlier ?? "failed");
    });
    return () => {
      isLatest = false;
    };
  }, [today.value, shown.value]);
  if (listed === null || listed === "failed") return <NotLoaded hasFailed={listed === "failed"} />;
  const hasBegun = listed.puzzles.solved > 0 || listed.lessons.some((each) => each.is_finished);
  const page = menuPage.value ?? (hasBegun ? "ladder" : "lessons");
  const Page = PAGES[page];
  const choose = (next: typeof page) => {
    menuPage.value = next;
  };
  return (
    <>
      <div class="filters">
        <Segments
          label={t("menu-tabs")}
          choices={NAMES.map(([each, key]) => [each, t(key)])}
          value={page}
          onChange={choose}
        />
      </div>
      <Page listed={listed} />
    </>
  );
}
