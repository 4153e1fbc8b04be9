import { mdiLock } from "@mdi/js";
import { useLayoutEffect, useState } from "preact/hooks";
import type { PaletteItem } from "../../generated/chess";
import { Button, Glyph, Segments } from "../../shell/controls";
import { remark } from "../../shell/remark";
import { message, say, t } from "../../shell/text";
import { formatNumber } from "../../text/intl";
import { focusBoard } from "../input/focus";
import { browsed, putDown, type Tool, tool } from "../input/selection";
import { opens } from "../modals/modal";
import { Portrait } from "../pictures";
import { entryFor, fixedArmy, localView, palette, priceOf, view } from "../state";

/** Picks up a tool, or puts it down if it is in hand. A key or a pad then goes to the board. */
export function toggleTool(next: Tool, event: MouseEvent): void {
  const wasInHand = JSON.stringify(tool.value) === JSON.stringify(next);
  remark.value = null;
  putDown();
  if (wasInHand) return;
  tool.value = next;
  if (event.detail === 0) focusBoard();
}

/** The kinds to draft, or in the Shop to buy. */
export function Palette({ hasFilter }: { readonly hasFilter: boolean }) {
  const [chosen, choose] = useState("all");
  const [{ items }, { settings }] = [palette.value, view.value];
  const packs = [...new Set(items.map(({ kind }) => entryFor(kind).group))].filter((group) =>
    settings.packs.includes(group),
  );
  const filter = hasFilter && packs.includes(chosen) ? chosen : "all";
  const shown = items.filter(({ kind }) => filter === "all" || entryFor(kind).group === filter);
  return (
    <>
      {hasFilter && (
        <div class="filters">
          <Segments
            label={t("palette-filter")}
            choices={[
              ["all", t("palette-all")],
              ...packs.map((pack) => [pack, t(`pack-${pack}`)] as const),
            ]}
            value={filter}
            onChange={choose}
          />
          {!fixedArmy.value && <Button onClick={opens("packs")}>{t("title-packs")}</Button>}
        </div>
      )}
      <section class="palette scrolls" aria-label={t("palette-name")}>
        {shown.map((item) => (
          <PaletteButton key={item.kind} item={item} />
        ))}
      </section>
    </>
  );
}

function PaletteButton({ item: { kind, is_locked, squares } }: { readonly item: PaletteItem }) {
  const entry = entryFor(kind);
  const task = is_locked ? localView.value?.locks[kind] : undefined;
  const held = tool.value;
  const browse = (key: string | null) => () => {
    browsed.value = key;
  };
  // A button that is taken off the page is never told that the pointer or the focus has left.
  useLayoutEffect(
    () => () => {
      if (browsed.peek() === kind) browsed.value = null;
    },
    [kind],
  );
  return (
    <button
      type="button"
      class={`palette-item ${squares.length === 0 ? "out-of-reach" : ""}`}
      aria-pressed={held?.type === "palette" && held.kind === kind}
      onClick={(event) => {
        if (!task) return toggleTool({ type: "palette", kind }, event);
        remark.value = { text: message("page-locked", { kind: entry.name, task }), isError: false };
      }}
      onPointerEnter={browse(kind)}
      onPointerLeave={browse(null)}
      onFocus={browse(kind)}
      onBlur={browse(null)}
    >
      <Portrait entry={entry} side={palette.value.side} />
      <span class="name">{say(entry.name)}</span>
      <span class="visually-hidden">{is_locked ? t("palette-locked") : t("palette-cost")}</span>
      <span class="cost">
        {is_locked ? <Glyph path={mdiLock} /> : formatNumber(priceOf(entry))}
      </span>
    </button>
  );
}
