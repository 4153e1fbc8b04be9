import type { Guide, Preset, View } from "../../generated/ludo";
import { Button } from "../../shell/controls";
import { message, say } from "../../shell/text";
import type { Pace } from "../pace";
import { minutesOf, presetOf, type Seating } from "../presets";

interface Props {
  readonly guide: Guide;
  readonly rules: View["rules"];
  readonly seating: Seating;
  readonly pace: Pace;
  readonly isOff?: boolean;
  readonly onChoose: (preset: Preset) => unknown;
}

/** Each preset, with how long it takes those seats at that pace. */
export function Presets({ guide, rules, seating, pace, isOff, onChoose }: Props) {
  return (
    <fieldset class="presets" aria-label="Presets">
      {guide.presets.map((preset) => {
        const minutes = minutesOf(preset, seating, pace);
        return (
          <Button
            key={preset.name}
            aria-pressed={preset === presetOf(guide, rules)}
            isOff={isOff}
            onClick={() => onChoose(preset)}
          >
            <b>{say(message(`ludo-preset-${preset.name}`))}</b>{" "}
            <span>{minutes && say(message("ludo-minutes", { minutes }))}</span>{" "}
            <small>{say(message(`ludo-summary-of-${preset.name}`))}</small>
          </Button>
        );
      })}
      {seating.seats > 1 && (
        <small>{say(message("ludo-typical-length", { seats: seating.seats }))}</small>
      )}
    </fieldset>
  );
}
