import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { t } from "../messages";
import { useForceUpdate } from "./hooks";
import { Icon } from "./Icon";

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
}

/** A choice is a row of radio buttons. */
export function Choice<T>({ label, about, value, options, choose }: ChoiceProps<T>) {
  const name = useId();
  const change = useChange(choose);
  return (
    <fieldset class="choice" aria-describedby={about && name}>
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
  /** This word is shown for 0, and an empty field then means 0. */
  zero?: string;
  set: Change<number>;
}

/** The buttons of a field with a higher limit than this step by hundreds. */
const MAX_FOR_SINGLE_STEPS = 1000;

/** This reports a number on blur, Enter or a step. An invalid one stays, to be corrected. */
export function NumberField({ label, about, value, min, max, zero, set }: NumberProps) {
  const id = useId();
  const [draft, setDraft] = useState<string | null>(null);
  const [isRefused, setRefused] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  // The main button beside the field would go on with a value that the player did not mean.
  useEffect(() => {
    function holdBack(event: MouseEvent) {
      const [field, button] = [input.current, (event.target as Element).closest(".primary")];
      if (!field || !button || field.validity.valid) return;
      if (button.closest("dialog") !== field.closest("dialog")) return;
      event.preventDefault();
      event.stopPropagation();
      setRefused(true);
      field.focus();
    }
    document.addEventListener("click", holdBack, true);
    return () => document.removeEventListener("click", holdBack, true);
  }, []);
  const written = (number: number) => (zero && !number ? "" : String(number));

  async function commit(text: string) {
    setRefused(false);
    setDraft(text);
    await set(Number(text));
    setDraft((typed) => (typed === text ? null : typed));
  }

  function commitTyped(field: HTMLInputElement) {
    if (field.checkValidity()) return commit(field.value);
    setRefused(true);
  }

  // The keyboard and screen readers have the field's own arrows, so these are for fingers only.
  function stepper(sign: 1 | -1) {
    const step = sign * (max > MAX_FOR_SINGLE_STEPS ? 100 : 1);
    const next = Math.max(min, Math.min(max, Math.round(Number(draft ?? value)) + step));
    return (
      <button type="button" tabIndex={-1} aria-hidden="true" onClick={() => commit(written(next))}>
        <Icon name={sign > 0 ? "plus" : "minus"} />
      </button>
    );
  }

  return (
    <div class="number-field">
      <label for={id}>{label}</label>
      <div>
        {stepper(-1)}
        <input
          id={id}
          ref={input}
          aria-invalid={isRefused}
          aria-describedby={`${id}-about`}
          type="number"
          inputMode="numeric"
          required={!zero}
          placeholder={zero}
          min={min}
          max={max}
          value={draft ?? written(value)}
          onInput={(event) => setDraft(event.currentTarget.value)}
          onChange={(event) => commitTyped(event.currentTarget)}
        />
        {stepper(1)}
      </div>
      <p id={`${id}-about`} class="about">
        <span class="fault" role="alert">
          {isRefused && t.common.outOfRange(min, max)}
        </span>
        {!isRefused && about}
      </p>
    </div>
  );
}

export function FileButton({ label, open }: { label: string; open(file: File): unknown }) {
  return (
    <label class="button file">
      {label}
      <input
        type="file"
        onChange={({ currentTarget: field }) => {
          const file = field.files?.[0];
          if (file) open(file);
          // Clearing the field lets the same file be chosen again.
          field.value = "";
        }}
      />
    </label>
  );
}
