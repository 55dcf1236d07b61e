import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

const SECONDS = 5;
const message = signal("");
let timer: number | undefined;

export function toast(text: string) {
  message.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => {
    message.value = "";
  }, SECONDS * 1000);
}

/** A popover shows its text above everything else, an open dialog included. */
export function Popover(props: { role: "alert" | "status"; look: string; text: string }) {
  const { role, look, text } = props;
  const bubble = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => void (text && bubble.current?.showPopover?.()), [text]);
  return (
    <div role={role}>
      {text && (
        <p key={text} ref={bubble} class={look} popover="manual">
          {text}
        </p>
      )}
    </div>
  );
}

export function Toast() {
  return <Popover role="alert" look="toast" text={message.value} />;
}
