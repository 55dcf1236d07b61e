import { useState } from "preact/hooks";
import { server } from "../net/info";
import { t } from "../state/language";

interface Props {
  label: string;
  action: string;
  initial?: string;
  submit(name: string): Promise<unknown>;
}

export function NameForm({ label, action, initial = "", submit }: Props) {
  const [name, setName] = useState(initial);
  const [busy, setBusy] = useState(false);
  const longest = server().longest_name;
  const tooLong = [...name.trim()].length > longest;

  async function send(event: Event) {
    event.preventDefault();
    if (busy || tooLong) return;
    setBusy(true);
    await submit(name.trim());
    setBusy(false);
  }

  return (
    <form class="name-form" onSubmit={send}>
      <label>
        {label}
        <input
          data-focus
          required
          dir="auto"
          autocomplete="nickname"
          aria-invalid={tooLong}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="primary" aria-disabled={busy || tooLong}>
        {action}
      </button>
      <p class="fault" role="status">
        {tooLong && t(`At most ${longest} characters.`, `Höchstens ${longest} Zeichen.`)}
      </p>
    </form>
  );
}
