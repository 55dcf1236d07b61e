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

export function Toast() {
  const bubble = useRef<HTMLParagraphElement>(null);
  const text = message.value;
  // As a popover, it shows above an open dialog too.
  useLayoutEffect(() => void (text && bubble.current?.showPopover?.()), [text]);
  return (
    <div role="alert">
      {text && (
        <p key={text} ref={bubble} class="toast" popover="manual">
          {text}
        </p>
      )}
    </div>
  );
}
