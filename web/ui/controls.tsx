import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon, type IconName } from "./icon.js";

interface TextButtonProps {
  onClick(): void;
  primary?: boolean;
  disabled?: boolean;
  children: ComponentChildren;
}

/** Disabled, this and the buttons below keep the keyboard's focus. */
export function Button({ primary, disabled, onClick, children }: TextButtonProps) {
  return (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      {children}
    </button>
  );
}

interface ButtonProps {
  icon: IconName;
  label: string;
  onClick(): void;
  disabled?: boolean;
  /** Makes it a switch. */
  pressed?: boolean;
}

/** An icon above its label. */
export function Tool({ icon, label, onClick, disabled, pressed }: ButtonProps) {
  return (
    <button
      type="button"
      class="tool"
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      <Icon name={icon} />
      {label}
    </button>
  );
}

export function IconButton({
  icon,
  label,
  onClick,
  disabled,
  pressed,
  ...look
}: ButtonProps & { class?: string }) {
  return (
    <button
      type="button"
      class={look.class ?? "tool"}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      <Icon name={icon} />
    </button>
  );
}

interface ChoiceProps<Value extends string> {
  label: string;
  /** Each value with its label. */
  values: Record<NoInfer<Value>, string>;
  value: Value | undefined;
  onChange(value: NoInfer<Value>): void;
}

export function Segments<Value extends string>(props: ChoiceProps<Value>) {
  return (
    <fieldset class="segments" aria-label={props.label}>
      {(Object.keys(props.values) as Value[]).map((value) => (
        <button
          key={value}
          type="button"
          aria-pressed={value === props.value}
          onClick={() => props.onChange(value)}
        >
          {props.values[value]}
        </button>
      ))}
    </fieldset>
  );
}

export function Select<Value extends string>(props: ChoiceProps<Value>) {
  return (
    <label class="select">
      <span class="caption">{props.label}</span>
      <select
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value as Value)}
      >
        {(Object.keys(props.values) as Value[]).map((value) => (
          <option key={value} value={value}>
            {props.values[value]}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Its content exists, and so does its work, only while it is open. */
export function Disclosure({
  summary,
  children,
}: {
  summary: string;
  children: ComponentChildren;
}) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {open && children}
    </details>
  );
}

/** Stops a phone's keyboard from correcting puzzle text. */
export const verbatim = {
  spellcheck: false,
  autocomplete: "off",
  autocapitalize: "off",
  autoCorrect: "off",
} as const;
