import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props<T> {
  label: string;
  value: T;
  options: [T, ComponentChildren][];
  choose(value: T): void;
  disabled?: boolean;
}

/** Radio buttons in a row. */
export function Choice<T>({ label, value, options, choose, disabled }: Props<T>) {
  const name = useId();
  return (
    <fieldset class="choice" disabled={disabled}>
      <legend>{label}</legend>
      <div>
        {options.map(([option, text]) => (
          <label key={String(option)}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => choose(option)}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** For `choose`. */
export function into<T>(target: Signal<T>): (value: T) => void {
  return (value) => {
    target.value = value;
  };
}

export function Switch(props: { label: string; on: boolean; set(on: boolean): void }) {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={props.on}
        onChange={(event) => props.set(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}
