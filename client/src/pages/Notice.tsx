import type { ComponentChildren } from "preact";
import { Frame } from "../ui/Frame";

export function Notice({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <Frame narrow>
      <div class="notice">
        <h1>{text}</h1>
        {children}
      </div>
    </Frame>
  );
}
