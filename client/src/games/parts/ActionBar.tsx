import type { ComponentChildren } from "preact";

export function ActionBar(props: { idle?: ComponentChildren; children: ComponentChildren }) {
  return <div class="actions">{props.idle || props.children}</div>;
}

interface Props {
  ready: boolean;
  refusing: boolean;
  onClick(): void;
  children: ComponentChildren;
}

/** This names the play, or says why there is none. Unlike `disabled`, `aria-disabled` keeps the focus. */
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
