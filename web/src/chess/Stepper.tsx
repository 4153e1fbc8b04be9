import { mdiMinus, mdiPlus } from "@mdi/js";
import { Button } from "../shell/controls";
import { t } from "../shell/text";

interface StepperProps {
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  readonly onChange: (value: number) => unknown;
}

/** A whole number that can be typed, or stepped by any kind of input. */
export function Stepper({ label, value, least, most, onChange }: StepperProps) {
  const step = (by: number, icon: string, key: string) => (
    <Button
      icon={icon}
      label={t(key, { label })}
      isOff={value + by < least || value + by > most}
      onClick={() => onChange(value + by)}
    />
  );
  return (
    <div class="stepper">
      {step(-1, mdiMinus, "stepper-less")}
      <input
        type="number"
        aria-label={label}
        min={least}
        max={most}
        value={value}
        onChange={({ currentTarget: input }) => {
          const typed = Math.max(least, Math.min(most, Math.round(input.valueAsNumber) || least));
          input.value = String(typed);
          onChange(typed);
        }}
      />
      {step(1, mdiPlus, "stepper-more")}
    </div>
  );
}
