import { useId } from "preact/hooks";
import { t } from "../../../messages";
import { Icon } from "../../../ui/Icon";
import { ALL_POINTS } from "./scoring";

interface Props {
  value: string;
  change(value: string): void;
  disabled: boolean;
}

/** Card points have keys of their own, since a phone's keyboard would cover the rest of the form. */
export function Keypad({ value, change, disabled }: Props) {
  const id = useId();
  // A digit that would make too many points begins a new number, so a slip needs no erasing.
  const append = (digit: string) =>
    change(String(Number(Number(value + digit) > ALL_POINTS ? digit : value + digit)));

  function type(field: HTMLInputElement) {
    field.value = field.value.replace(/\D/g, "");
    change(field.value);
  }

  // The keys are left out of the tab order, because a keyboard types into the field.
  return (
    <fieldset class="keypad" disabled={disabled}>
      <label for={id}>{t.pad.schlag.howMany}</label>
      <input
        id={id}
        inputMode="none"
        autocomplete="off"
        maxLength={String(ALL_POINTS).length}
        value={value}
        onInput={(event) => type(event.currentTarget)}
      />
      <button
        type="button"
        tabIndex={-1}
        aria-label={t.pad.schlag.eraseDigit}
        onClick={() => change(value.slice(0, -1))}
      >
        <Icon name="erase" />
      </button>
      {[..."1234567890"].map((digit) => (
        <button type="button" tabIndex={-1} onClick={() => append(digit)}>
          {digit}
        </button>
      ))}
    </fieldset>
  );
}
