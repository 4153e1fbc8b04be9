import { mdiMinus, mdiPlus } from "@mdi/js";
import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { Glyph } from "./pictures";

interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "onClick"> {
  readonly look?: "primary" | "danger" | "quiet";
  readonly icon?: string;
  /** Its name, if it shows only an icon. */
  readonly label?: string;
  /** Unlike a disabled button, it keeps the focus, so a keyboard or gamepad isn't stranded. */
  readonly isOff?: boolean;
  readonly onClick: (event: MouseEvent) => unknown;
}

export function Button({ look, icon, label, isOff, onClick, children, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      class={`button ${look ?? ""} ${label ? "icon-only" : ""}`}
      aria-label={label}
      title={label}
      aria-disabled={isOff || undefined}
      onClick={(event) => isOff || onClick(event)}
      {...rest}
    >
      {icon && <Glyph path={icon} />}
      {children}
    </button>
  );
}

interface ChoiceProps<T> {
  readonly label: string;
  readonly choices: readonly (readonly [T, string])[];
  readonly value: T;
  readonly isOff?: boolean;
  readonly onChange: (value: T) => unknown;
}

/** A few buttons side by side, of which one is pressed. */
export function Segments<T>({ label, choices, value, isOff, onChange }: ChoiceProps<T>) {
  return (
    <fieldset class="segments" aria-label={label}>
      {choices.map(([each, text]) => (
        <Button
          key={text}
          aria-pressed={each === value}
          isOff={isOff}
          onClick={() => onChange(each)}
        >
          {text}
        </Button>
      ))}
    </fieldset>
  );
}

const ON_OFF = [
  [true, "ON"],
  [false, "OFF"],
] as const;

export function OnOff(props: Omit<ChoiceProps<boolean>, "choices">) {
  return <Segments choices={ON_OFF} {...props} />;
}

export function Select<T extends string>({
  label,
  choices,
  value,
  isOff,
  onChange,
}: ChoiceProps<T>) {
  return (
    <select
      aria-label={label}
      value={value}
      disabled={isOff}
      onChange={(event) => onChange(event.currentTarget.value as T)}
    >
      {choices.map(([each, text]) => (
        <option key={each} value={each}>
          {text}
        </option>
      ))}
    </select>
  );
}

interface StepperProps {
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  readonly onChange: (value: number) => unknown;
}

/** A whole number that can be typed, or stepped by any kind of input. */
export function Stepper({ label, value, least, most, onChange }: StepperProps) {
  const step = (by: number, icon: string, word: string) => (
    <Button
      icon={icon}
      label={`${label}: ${word}`}
      isOff={value + by < least || value + by > most}
      onClick={() => onChange(value + by)}
    />
  );
  return (
    <div class="stepper">
      {step(-1, mdiMinus, "less")}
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
      {step(1, mdiPlus, "more")}
    </div>
  );
}

interface SettingProps {
  readonly name: string;
  readonly note?: string;
  readonly children: ComponentChildren;
}

export function Setting({ name, note, children }: SettingProps) {
  return (
    <div class="setting">
      <span>
        {name}
        {note && <small>{note}</small>}
      </span>
      <div class="row">{children}</div>
    </div>
  );
}
