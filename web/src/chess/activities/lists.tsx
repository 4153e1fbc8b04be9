/** The menu's pages of lessons and of puzzles. */

import { mdiCheckBold } from "@mdi/js";
import type { ComponentChildren } from "preact";
import type { Activities, Message } from "../../generated/chess";
import { Button, Glyph } from "../../shell/controls";
import { say, t } from "../../shell/text";
import { Portrait } from "../pictures";
import { entryFor } from "../state";
import { start } from "./starting";

export interface PageProps {
  readonly listed: Activities;
}

export function LessonsPage({ listed: { lessons, next_lesson } }: PageProps) {
  const next = lessons.find(({ key }) => key === next_lesson);
  const finished = lessons.filter(({ is_finished }) => is_finished).length;
  const open = (key: string) => () => start({ type: "open-lesson", key });
  return (
    <>
      <div class="setting">
        <span>{t("menu-lessons", { finished, count: lessons.length })}</span>
        {next && (
          <Button look="primary" onClick={open(next.key)}>
            {t("menu-start", { name: next.name })}
          </Button>
        )}
      </div>
      <section class="gallery tiles scrolls" aria-label={t("menu-tab-lessons")}>
        {lessons.map(({ key, name, is_finished }) => (
          <Tile key={key} kind={key === "first" ? "king" : key} name={name} onClick={open(key)}>
            {is_finished && (
              <span class="cost">
                <Glyph path={mdiCheckBold} />
                <span class="visually-hidden">{t("menu-finished")}</span>
              </span>
            )}
          </Tile>
        ))}
      </section>
    </>
  );
}

export function PuzzlesPage({ listed: { puzzles } }: PageProps) {
  const { solved, count, grade, most_grade, themes } = puzzles;
  const open = (theme: string | null) => () => start({ type: "open-puzzle", theme });
  return (
    <>
      <div class="setting">
        <span>
          {t("menu-puzzles", { solved, count })}
          <small>{t("menu-grade", { grade, most: most_grade })}</small>
        </span>
        <Button look="primary" onClick={open(null)}>
          {t("menu-solve")}
        </Button>
      </div>
      <section class="gallery tiles scrolls" aria-label={t("menu-themes")}>
        {themes.map((theme) => (
          <Tile key={theme.key} kind={theme.key} name={theme.name} onClick={open(theme.key)}>
            <small>{t("menu-theme", { solved: theme.solved, count: theme.count })}</small>
          </Tile>
        ))}
      </section>
    </>
  );
}

interface TileProps {
  readonly kind: string;
  readonly name: Message;
  readonly onClick: () => unknown;
  readonly children: ComponentChildren;
}

function Tile({ kind, name, onClick, children }: TileProps) {
  return (
    <button type="button" class="palette-item" data-single onClick={onClick}>
      <Portrait entry={entryFor(kind)} />
      <span class="name">{say(name)}</span> {children}
    </button>
  );
}
