import { useState } from "preact/hooks";
import type { AlmanacEntry, EditorView } from "../../generated/chess";
import { Button, Choice, Segments, Select, Setting } from "../../shell/controls";
import { reveal } from "../../shell/focus";
import { say, t } from "../../shell/text";
import { browsed, putDown, selected, tool } from "../input/selection";
import { Inspector } from "../panels/Inspector";
import { toggleTool } from "../panels/Palette";
import { Portrait } from "../pictures";
import { Stepper } from "../Stepper";
import {
  guide,
  localView,
  pieceWithId,
  privateView,
  SIDES,
  type Side,
  sideChoices,
  view,
} from "../state";
import { tell } from "../table";
import { openBoard } from "./opening";
import { PositionButtons } from "./PositionButtons";

export function EditorPanel() {
  const editor = localView.value?.editor;
  if (!editor) return null;
  const clear = () => {
    putDown();
    return tell({ type: "reset-setup" });
  };
  return (
    <section class="controls study editor" aria-label={t("editor-name")}>
      <PieceState editor={editor} />
      <Kinds />
      <div class="row draft-buttons">
        <Button look="primary" onClick={() => openBoard("analysis")}>
          {t("editor-analyse")}
        </Button>
        <Button
          isOff={!privateView.value.can_undo}
          onClick={() => tell({ type: "undo-draft" }, { repeats: true })}
        >
          {t("label-undo")}
        </Button>
        <Button
          aria-pressed={tool.value?.type === "erase"}
          onClick={(event) => toggleTool({ type: "erase" }, event)}
        >
          {t("drafting-erase")}
        </Button>
        <Button onClick={clear}>{t("editor-clear")}</Button>
      </div>
      <Choice
        label={t("editor-turn")}
        choices={sideChoices()}
        value={view.value.turn}
        onChange={(side) => tell({ type: "set-turn", side })}
      />
      <PositionButtons />
      <Purses editor={editor} />
      <Inspector />
    </section>
  );
}

function Kinds() {
  const [side, setSide] = useState<Side>("white");
  const { custom, rival } = view.value;
  const own = [custom, rival].filter((entry) => entry !== null);
  const held = tool.value;
  const choose = (chosen: Side) => {
    setSide(chosen);
    if (held?.type === "palette") tool.value = { ...held, side: chosen };
  };
  const browse = (key: string | null) => () => {
    browsed.value = key;
  };
  const button = (entry: AlmanacEntry) => (
    <button
      key={entry.key}
      type="button"
      class="palette-item"
      aria-pressed={held?.type === "palette" && held.kind === entry.key}
      onClick={(event) => toggleTool({ type: "palette", kind: entry.key, side }, event)}
      onPointerEnter={browse(entry.key)}
      onPointerLeave={browse(null)}
    >
      <Portrait entry={entry} side={side} />
      <span class="name">{say(entry.name)}</span>
    </button>
  );
  return (
    <>
      <Segments label={t("editor-side")} choices={sideChoices()} value={side} onChange={choose} />
      <section class="palette scrolls" aria-label={t("palette-name")}>
        {[...guide.value.almanac, ...own].map(button)}
      </section>
    </>
  );
}

function PieceState({ editor }: { readonly editor: EditorView }) {
  const chosen = pieceWithId(selected.value);
  const fields = editor.fields[chosen?.piece.square ?? ""] ?? [];
  if (!chosen || fields.length === 0) return null;
  const { square } = chosen.piece;
  return (
    <fieldset key={square} ref={reveal} class="card piece-state">
      <legend>{t("inspector-piece", { piece: chosen.name, square })}</legend>
      {fields.map(({ name, label, value, choices }) => (
        <div key={name} class="state">
          <span>{say(label)}</span>
          <Select
            label={say(label)}
            choices={choices.map(([each, text]) => [each, say(text)])}
            value={value}
            onChange={(next) => tell({ type: "set-state", square, field: name, value: next })}
          />
        </div>
      ))}
    </fieldset>
  );
}

function Purses({ editor: { points, credits, most_points } }: { readonly editor: EditorView }) {
  const [isOpen, setOpen] = useState(false);
  const stepper = (name: "points" | "credits", side: Side) => {
    const [white, black] = { points, credits }[name];
    const label = t(name === "points" ? "editor-points" : "editor-credits", { side });
    const set = (amount: number) =>
      tell({
        type: "set-purses",
        points,
        credits,
        [name]: side === "white" ? [amount, black] : [white, amount],
      });
    return (
      <Setting key={label} name={label}>
        <Stepper
          label={label}
          value={side === "white" ? white : black}
          least={0}
          most={most_points}
          onChange={set}
        />
      </Setting>
    );
  };
  return (
    <>
      <Button look="quiet" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {t("editor-purses")}
      </Button>
      {isOpen && SIDES.flatMap((side) => [stepper("points", side), stepper("credits", side)])}
    </>
  );
}
