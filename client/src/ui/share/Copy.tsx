import { useRef } from "preact/hooks";
import { t } from "../../messages";
import { Shortcut } from "../Icon";
import { toast } from "../Toast";

interface Props {
  label: string;
  text: string;
  /** These label the button, and confirm that it has worked. */
  action: string;
  done: string;
}

/** Show a text in a field, with a button that copies it. */
export function Copy({ label, text, action, done }: Props) {
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const lines = text.split("\n").length;

  async function copy() {
    let copied = true;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // Plain HTTP has no navigator.clipboard.
      field.current?.select();
      copied = document.execCommand("copy");
    }
    toast(copied ? done : t.share.copyByHand);
  }

  return (
    <div class="copy">
      {lines > 1 ? (
        <textarea ref={field} readOnly aria-label={label} rows={lines + 2} value={text} />
      ) : (
        <input ref={field} readOnly aria-label={label} value={text} />
      )}
      <Shortcut icon="copy" label={action} to={copy} />
    </div>
  );
}
