import { mdiLock } from "@mdi/js";
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Ware } from "../../generated/chess";
import { Button, Glyph, Segments } from "../../shell/controls";
import { remark } from "../../shell/remark";
import { focusBoard } from "../input/focus";
import { browsed, putDown, type Tool, tool } from "../input/hand";
import { opens } from "../modals/modal";
import { Portrait } from "../pictures";
import { articleOn, capitalised, view } from "../store";

/** Takes up a tool, or puts it down if it is in hand. A key or a pad then goes to the board. */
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
  const chosen = useSignal("all");
  const { wares, settings } = view.value;
  const packs = [...new Set(wares.map(({ kind }) => articleOn(kind).group))].filter((group) =>
    settings.packs.includes(group),
  );
  const filter = hasFilter && packs.includes(chosen.value) ? chosen.value : "all";
  const shown = wares.filter(({ kind }) => filter === "all" || articleOn(kind).group === filter);
  return (
    <>
      {hasFilter && (
        <div class="filters">
          <Segments
            label="Show pieces"
            choices={["all", ...packs].map((pack) => [pack, capitalised(pack)])}
            value={filter}
            onChange={(pack) => {
              chosen.value = pack;
            }}
          />
          <Button onClick={opens("packs")}>Packs</Button>
        </div>
      )}
      <section class="palette scrolls" aria-label="Pieces">
        {shown.map((ware) => (
          <WareButton key={ware.kind} ware={ware} />
        ))}
      </section>
    </>
  );
}

function WareButton({ ware: { kind, lock, squares } }: { readonly ware: Ware }) {
  const article = articleOn(kind);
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
      class={`ware ${squares.length === 0 ? "out-of-reach" : ""}`}
      aria-pressed={held?.type === "ware" && held.kind === kind}
      onClick={(event) => {
        if (lock === null) return toggleTool({ type: "ware", kind }, event);
        remark.value = {
          text: `The ${article.name} is locked. To unlock it: ${lock}`,
          isError: false,
        };
      }}
      onPointerEnter={browse(kind)}
      onPointerLeave={browse(null)}
      onFocus={browse(kind)}
      onBlur={browse(null)}
    >
      <Portrait article={article} side={view.value.room ? view.value.turn : "white"} />
      <span class="name">{article.name}</span>
      <span class="visually-hidden">{lock ? "locked" : "cost"}</span>
      <span class="cost">{lock ? <Glyph path={mdiLock} /> : article.cost}</span>
    </button>
  );
}
