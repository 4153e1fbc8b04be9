import type { Guide, Preset, View } from "../../generated/ludo";
import { Button } from "../../shell/controls";
import { t } from "../../shell/text";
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
    <fieldset class="presets" aria-label={t("ludo-presets")}>
      {guide.presets.map((preset) => {
        const minutes = minutesOf(preset, seating, pace);
        return (
          <Button
            key={preset.name}
            aria-pressed={preset === presetOf(guide, rules)}
            isOff={isOff}
            onClick={() => onChoose(preset)}
          >
            <b>{t(`ludo-preset-${preset.name}`)}</b>{" "}
            <span>{minutes && t("ludo-minutes", { minutes })}</span>{" "}
            <small>{t(`ludo-summary-of-${preset.name}`)}</small>
          </Button>
        );
      })}
      {seating.seats > 1 && <small>{t("ludo-typical-length", { seats: seating.seats })}</small>}
    </fieldset>
  );
}
