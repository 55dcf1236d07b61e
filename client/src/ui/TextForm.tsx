import { useState } from "preact/hooks";
import { t } from "../messages";
import { server } from "../net/info";

interface Props {
  label: string;
  action: string;
  initial?: string;
  autocomplete?: string;
  /** Return what is wrong with the text, if anything. */
  check?(text: string): string | false;
  submit(text: string): unknown;
}

/** This form asks for one line of text. */
export function TextForm({ label, action, initial = "", autocomplete, check, submit }: Props) {
  const [text, setText] = useState(initial);
  const fault = check?.(text.trim());

  function send(event: Event) {
    event.preventDefault();
    if (!fault) submit(text.trim());
  }

  return (
    <form class="text-form" onSubmit={send}>
      <label>
        {label}
        <input
          data-focus
          required
          dir="auto"
          autocomplete={autocomplete ?? "off"}
          aria-invalid={Boolean(fault)}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="primary" aria-disabled={Boolean(fault)}>
        {action}
      </button>
      <p class="fault" role="status">
        {fault}
      </p>
    </form>
  );
}

export function NameForm(props: Omit<Props, "check" | "autocomplete">) {
  const longest = server().longest_name;
  const check = (name: string) => [...name].length > longest && t.common.nameTooLong(longest);
  return <TextForm {...props} autocomplete="nickname" check={check} />;
}
