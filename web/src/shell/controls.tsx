import { mdiChevronLeft, mdiTuneVariant } from "@mdi/js";
import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { HOME } from "../net/exported";
import { t } from "./text";

export function Glyph({ path }: { readonly path: string }) {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function HomeLink() {
  const label = t("label-all-games");
  return (
    <a class="button quiet icon-only" href={HOME} aria-label={label} title={label}>
      <Glyph path={mdiChevronLeft} />
    </a>
  );
}

export function OptionsButton({ onClick }: { onClick(): void }) {
  return (
    <Button
      id="options"
      look="quiet"
      icon={mdiTuneVariant}
      label={t("label-options")}
      aria-haspopup="dialog"
      onClick={onClick}
    />
  );
}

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

export function onOff() {
  return [
    [true, t("label-on")],
    [false, t("label-off")],
  ] as const;
}

export function Select<T extends string>(props: ChoiceProps<T>) {
  const { label, choices, value, isOff, onChange } = props;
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

/** A setting with a few choices. It goes by their label, unless it has a name of its own. */
export function Choice<T>({ name, note, ...choice }: ChoiceProps<T> & Partial<SettingProps>) {
  return (
    <Setting name={name ?? choice.label} note={note}>
      <Segments {...choice} />
    </Setting>
  );
}

export function Switch(props: Omit<ChoiceProps<boolean>, "choices"> & Partial<SettingProps>) {
  return <Choice choices={onOff()} {...props} />;
}
