import { mdiArrowUpBold } from "@mdi/js";
import { signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Design, Sketched } from "../../generated/chess";
import { Button, Checkbox } from "../../shell/controls";
import { remark } from "../../shell/remark";
import { message, say } from "../../shell/text";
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
const COMPASS: readonly (readonly [Direction, string, number])[] = [
  ["nw", "forward-left", 315],
  ["n", "forward", 0],
  ["ne", "forward-right", 45],
  ["w", "left", 270],
  ["e", "right", 90],
  ["sw", "back-left", 225],
  ["s", "back", 180],
  ["se", "back-right", 135],
];

const SWITCHES = [
  ["shots", "Long-range shots", "Captures from afar, and stays"],
  ["knight_jumps", "Knight jumps", "To move or capture"],
  ["chain", "Chain after a kill", "Acts again, up to three times"],
  ["aura", "Chainer aura", "Freezes its neighbours"],
  ["promotion", "Promotion", "To Queen, on the last rank"],
  ["revenge", "First-death revenge", "Survives once, and strikes back"],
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
  offerUndo("Your changes are discarded.", () => {
    unsaved.value = discarded;
  });
}

export function Creator() {
  const saved = settings.current.value.design;
  const { first_design, limits } = guide.value;
  // A piece that came with a friend's army can be made one's own here.
  const start = saved ?? (room ? null : view.value.settings.custom) ?? first_design;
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
    const text = `Your custom piece is ${next ? "replaced" : "deleted"}.`;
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
  const compass = (name: string, part: "moves" | "attacks") => (
    <Compass name={name} ways={design[part]} onChange={(ways) => change({ [part]: ways })} />
  );
  const suggested = sketch.value?.suggested_cost;
  return (
    <div class="creator-form">
      <div class="stack">
        <div class="row">
          {field("Name", "name", limits.piece_name)}
          {field("Emoji", "emoji", limits.piece_emoji)}
        </div>
        <div class="row">
          {EMOJI.map((emoji) => (
            <Button key={emoji} label={`Use ${emoji}`} onClick={() => change({ emoji })}>
              {emoji}
            </Button>
          ))}
        </div>
        <div class="row compasses">
          {compass("Moves", "moves")}
          {compass("Attacks", "attacks")}
        </div>
        <div class="switches">
          {SWITCHES.map(([part, label, note]) => (
            <Checkbox
              key={part}
              label={label}
              note={note}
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
          Cost
          <Stepper
            label="Cost"
            value={design.cost}
            least={1}
            most={limits.most_cost}
            onChange={(cost) => change({ cost })}
          />
          {suggested && (
            <Button look="quiet" onClick={() => change({ cost: suggested })}>
              Suggested: {suggested}
            </Button>
          )}
        </div>
        {view.value.settings.prices.name === "fair" && (
          <p class="note">At Fair prices it costs what is suggested.</p>
        )}
        <div class="row">
          <Button look="primary" onClick={() => save(design)}>
            Save piece
          </Button>
          {!room && (
            <Button data-single onClick={() => tryDesign(design)}>
              Try it
            </Button>
          )}
          {saved && <Button onClick={() => save(null)}>Delete piece</Button>}
          <Button look="quiet" isOff={unsaved.value === null} onClick={discardChanges}>
            Discard changes
          </Button>
        </div>
      </div>
    </div>
  );
}

interface CompassProps {
  readonly name: string;
  readonly ways: readonly Direction[];
  readonly onChange: (ways: readonly Direction[]) => void;
}

function Compass({ name, ways, onChange }: CompassProps) {
  return (
    <fieldset class="compass" aria-label={name}>
      <span aria-hidden="true">{name}</span>
      {COMPASS.map(([way, words, angle]) => (
        <Button
          key={way}
          style={{ "--angle": `${angle}deg` }}
          icon={mdiArrowUpBold}
          label={`${name} ${words}`}
          aria-pressed={ways.includes(way)}
          onClick={() =>
            onChange(ways.includes(way) ? ways.filter((each) => each !== way) : [...ways, way])
          }
        />
      ))}
    </fieldset>
  );
}
