import { mdiArrowTopRight } from "@mdi/js";
import { Button } from "../../shell/controls";
import { message, say, t } from "../../shell/text";
import { tool } from "../input/selection";
import { view } from "../state";
import { areThreatsOn, threatened, threats, toggleThreats } from "../threats";
import { Material } from "./Material";
import { toggleTool } from "./Palette";

/** The captured pieces, with the two ways to mark the board. */
export function BoardTools() {
  return (
    <div class="row board-tools">
      <Material />
      {view.value.shows_threats && (
        <Button aria-pressed={areThreatsOn.value} aria-keyshortcuts="T" onClick={toggleThreats}>
          {t("tools-threats")}
        </Button>
      )}
      <Button
        icon={mdiArrowTopRight}
        label={t("tools-arrows")}
        aria-pressed={tool.value?.type === "draw"}
        onClick={(event) => toggleTool({ type: "draw" }, event)}
      />
    </div>
  );
}

/** The worst threat in words. The board marks them all, and a screen reader hears them all. */
export function ThreatList() {
  const found = threats.value;
  const [worst, ...others] = found?.threats.map(({ text }) => say(text)) ?? [];
  const none = message("page-no-threats", { side: threatened.value });
  return (
    <p class={`threat-list ${worst ? "" : "calm"}`} data-on={areThreatsOn.value} aria-live="polite">
      {found && (worst ?? (found.is_complete && say(none)))}
      {others.length > 0 && (
        <span aria-hidden="true"> {t("tools-more-threats", { count: others.length })}</span>
      )}
      {others.length > 0 && <span class="visually-hidden"> {others.join(" ")}</span>}
      {found?.is_complete === false && ` ${t("page-threats-incomplete")}`}
    </p>
  );
}
