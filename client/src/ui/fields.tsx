import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "../messages";
import { useForceUpdate } from "./hooks";
import { toast } from "./Toast";

/** A change may go to the server, in which case this returns a promise. */
type Change<T> = (value: T) => unknown;

/** Render a field again once a change is through, so that a refused one does not stay on show. */
function useChange<T>(change: Change<T>): (value: T) => Promise<void> {
  const forceUpdate = useForceUpdate();
  return async (value) => {
    await change(value);
    forceUpdate();
  };
}

/** Return a change handler that writes to a signal. */
export function into<T>(target: Signal<T>): Change<T> {
  return (value) => {
    target.value = value;
  };
}

interface ChoiceProps<T> {
  label: string;
  /** This sentence explains the option that is chosen. */
  about?: string;
  value: T;
  options: [T, ComponentChildren][];
  choose: Change<T>;
  disabled?: boolean;
}

/** A choice is a row of radio buttons. */
export function Choice<T>({ label, about, value, options, choose, disabled }: ChoiceProps<T>) {
  const name = useId();
  const change = useChange(choose);
  return (
    <fieldset class="choice" disabled={disabled} aria-describedby={about && name}>
      <legend>{label}</legend>
      <div>
        {options.map(([option, text]) => (
          <label key={String(option)}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => change(option)}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
      {about && (
        <p id={name} class="about">
          {about}
        </p>
      )}
    </fieldset>
  );
}

export function Switch({ label, on, set }: { label: string; on: boolean; set: Change<boolean> }) {
  const change = useChange(set);
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={on}
        onChange={(event) => change(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

interface NumberProps {
  label: string;
  about?: string;
  value: number;
  min: number;
  max: number;
  set: Change<number>;
  disabled?: boolean;
}

/** This reports a number on blur or Enter. An invalid number reverts to the current value. */
export function NumberField({ label, about, value, set, ...limits }: NumberProps) {
  const id = useId();
  const [draft, setDraft] = useState<string | null>(null);

  async function commit(field: HTMLInputElement) {
    if (!field.checkValidity()) {
      toast(t.common.outOfRange(limits.min, limits.max));
      return setDraft(null);
    }
    const committed = field.value;
    await set(field.valueAsNumber);
    setDraft((typed) => (typed === committed ? null : typed));
  }

  return (
    <div class="number-field">
      <label for={id}>{label}</label>
      <input
        id={id}
        aria-describedby={`${id}-about`}
        type="number"
        inputMode="numeric"
        required
        {...limits}
        value={draft ?? value}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onChange={(event) => commit(event.currentTarget)}
      />
      <p id={`${id}-about`} class="about">
        {about}
      </p>
    </div>
  );
}
