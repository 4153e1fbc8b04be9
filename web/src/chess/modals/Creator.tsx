import { mdiArrowUpBold } from "@mdi/js";
import { signal, useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Design, Sketched } from "../../generated/chess";
import { Button, Switch } from "../../shell/controls";
import { remark } from "../../shell/remark";
import { message, say, t } from "../../shell/text";
import { offerUndo, withdrawUndo } from "../../shell/undo";
import { tryStorage } from "../../storage/webStorage";
import { tryOut } from "../activities/opening";
import { Stepper } from "../Stepper";
import { tellWithUndo } from "../safeguards";
import { guide, view } from "../state";
import { ask, room, settings } from "../table";
import { Diagram } from "./Diagram";
import { closeModal } from "./modal";

type Direction = Design["moves"][number];

/** In reading order, around an empty middle, each with its arrow's angle. */
const COMPASS: readonly (readonly [Direction, number])[] = [
  ["nw", 315],
  ["n", 0],
  ["ne", 45],
  ["w", 270],
  ["e", 90],
  ["sw", 225],
  ["s", 180],
  ["se", 135],
];

const SWITCHES = [
  ["shots", "creator-shots", "creator-shots-note"],
  ["knight_jumps", "creator-jumps", "creator-jumps-note"],
  ["chain", "creator-chain", "creator-chain-note"],
  ["aura", "creator-aura", "creator-aura-note"],
  ["promotion", "creator-promotion", "creator-promotion-note"],
  ["revenge", "creator-revenge", "creator-revenge-note"],
] as const;

const EMOJI = ["🐉", "🦊", "🐙", "🤖", "👻", "🌵"];

const UNSAVED_KEY = "parlour.unsaved-design";

/** It lasts as long as the tab, so that closing the dialog or reloading loses nothing. */
const unsaved = signal<Design | null>(
  tryStorage(() => JSON.parse(sessionStorage.getItem(UNSAVED_KEY) ?? "null")),
);
unsaved.subscribe((design) =>
  tryStorage(() => sessionStorage.setItem(UNSAVED_KEY, JSON.stringify(design))),
);

async function tryDesign(design: Design): Promise<void> {
  if (await tryOut({ type: "try-design", design }))
    remark.value = { text: message("page-trying-design"), isError: false };
}

function discardChanges(): void {
  const discarded = unsaved.value;
  unsaved.value = null;
  offerUndo(message("creator-discarded"), () => {
    unsaved.value = discarded;
  });
}

export function Creator() {
  const saved = settings.current.value.design;
  const { first_design, limits } = guide.value;
  const name = t("creator-first-name");
  const first = useMemo(() => ({ ...first_design, name }), [first_design, name]);
  // A piece that came with a friend's army can be made one's own here.
  const start = saved ?? (room ? null : view.value.settings.custom) ?? first;
  const sketch = useSignal<Sketched | null>(null);
  const design = unsaved.value ?? start;
  const change = (part: Partial<Design>) => {
    remark.value = null;
    withdrawUndo();
    unsaved.value = { ...(unsaved.value ?? start), ...part };
  };

  useEffect(() => {
    let isLatest = true;
    void ask({ type: "sketch", design }, "sketched").then((answer) => {
      if (isLatest) sketch.value = answer;
    });
    return () => {
      isLatest = false;
    };
  }, [design, sketch]);

  const save = async (next: Design | null) => {
    const text = message(next ? "creator-replaced" : "creator-deleted");
    const isLost = saved !== null && JSON.stringify(next) !== JSON.stringify(saved);
    const opposite = isLost ? ({ type: "save-design", design: saved } as const) : undefined;
    if (!(await tellWithUndo({ type: "save-design", design: next }, text, opposite))) return;
    if (next) unsaved.value = null;
    closeModal();
  };
  const field = (label: string, part: "name" | "emoji", limit: number) => (
    <label class={`field ${part}`}>
      {label}
      <input
        value={design[part]}
        maxLength={limit}
        onInput={({ currentTarget }) => change({ [part]: currentTarget.value })}
      />
    </label>
  );
  const compass = (part: "moves" | "attacks") => (
    <Compass part={part} ways={design[part]} onChange={(ways) => change({ [part]: ways })} />
  );
  const suggested = sketch.value?.suggested_cost;
  return (
    <div class="creator-form">
      <div class="stack">
        <div class="row">
          {field(t("creator-name"), "name", limits.piece_name)}
          {field(t("creator-emoji"), "emoji", limits.piece_emoji)}
        </div>
        <div class="row">
          {EMOJI.map((emoji) => (
            <Button
              key={emoji}
              label={t("creator-use-emoji", { emoji })}
              onClick={() => change({ emoji })}
            >
              {emoji}
            </Button>
          ))}
        </div>
        <div class="row compasses">
          {compass("moves")}
          {compass("attacks")}
        </div>
        <div class="switches">
          {SWITCHES.map(([part, label, note]) => (
            <Switch
              key={part}
              label={t(label)}
              note={t(note)}
              value={design[part]}
              onChange={(isOn) => change({ [part]: isOn })}
            />
          ))}
        </div>
      </div>
      <div class="stack">
        {sketch.value && <Diagram entry={sketch.value.entry} />}
        <p class="note" aria-live="polite">
          {say(sketch.value?.flaw ?? sketch.value?.entry.rule ?? "")}
        </p>
        <div class="row">
          {t("creator-cost")}
          <Stepper
            label={t("creator-cost")}
            value={design.cost}
            least={1}
            most={limits.most_cost}
            onChange={(cost) => change({ cost })}
          />
          {suggested && (
            <Button look="quiet" onClick={() => change({ cost: suggested })}>
              {t("creator-suggested", { cost: suggested })}
            </Button>
          )}
        </div>
        {view.value.settings.prices.name === "fair" && <p class="note">{t("creator-fair-note")}</p>}
        <div class="row">
          <Button look="primary" onClick={() => save(design)}>
            {t("creator-save")}
          </Button>
          {!room && (
            <Button data-single onClick={() => tryDesign(design)}>
              {t("inspector-try")}
            </Button>
          )}
          {saved && <Button onClick={() => save(null)}>{t("creator-delete")}</Button>}
          <Button look="quiet" isOff={unsaved.value === null} onClick={discardChanges}>
            {t("creator-discard")}
          </Button>
        </div>
      </div>
    </div>
  );
}

interface CompassProps {
  readonly part: "moves" | "attacks";
  readonly ways: readonly Direction[];
  readonly onChange: (ways: readonly Direction[]) => void;
}

function Compass({ part, ways, onChange }: CompassProps) {
  const name = t(part === "moves" ? "creator-moves" : "creator-attacks");
  return (
    <fieldset class="compass" aria-label={name}>
      <span aria-hidden="true">{name}</span>
      {COMPASS.map(([way, angle]) => (
        <Button
          key={way}
          style={{ "--angle": `${angle}deg` }}
          icon={mdiArrowUpBold}
          label={t(part === "moves" ? "creator-moves-way" : "creator-attacks-way", { way })}
          aria-pressed={ways.includes(way)}
          onClick={() =>
            onChange(ways.includes(way) ? ways.filter((each) => each !== way) : [...ways, way])
          }
        />
      ))}
    </fieldset>
  );
}
