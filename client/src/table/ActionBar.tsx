import type { ComponentChildren } from "preact";

export function ActionBar(props: { idle: ComponentChildren; children: ComponentChildren }) {
  return <div class="actions">{props.idle || props.children}</div>;
}

interface Props {
  ready: boolean;
  refusing: boolean;
  onClick(): void;
  children: ComponentChildren;
}

/** Names the play, or says why there is none. It is never `disabled`, which would drop the focus. */
export function MainButton({ ready, refusing, onClick, children }: Props) {
  return (
    <button
      type="button"
      class={refusing ? "main refusing" : "main"}
      aria-disabled={!ready}
      aria-live="polite"
      onClick={() => ready && onClick()}
    >
      {children}
    </button>
  );
}
