import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../messages";
import { IconButton } from "./Icon";
import { closeOnBack } from "./router";

interface Props {
  title: string;
  close(): void;
  children?: ComponentChildren;
  footer?: ComponentChildren;
  /** A picture stands above the title, on the cloth of the game that is named. */
  picture?: { game: string; content: ComponentChildren };
  /** If set, a tap on the backdrop does not close it, as that was probably meant for the table. */
  persistent?: boolean;
}

/** A dialog is open for as long as it is rendered. Escape and the browser's Back call `close`. */
export function Dialog({ title, close, children, footer, picture, persistent }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const latestClose = useRef(close);
  latestClose.current = close;
  // Selecting text and releasing the mouse over the backdrop also makes a click on the backdrop.
  const pressedInside = useRef(false);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>("[data-focus]")?.focus();
    const leaveHistory = closeOnBack(() => latestClose.current());
    return () => {
      leaveHistory();
      // Closing it before it is removed gives the focus back to the element that opened it.
      element?.close();
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does the same, through onCancel.
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      onCancel={close}
      onPointerDown={(event) => {
        pressedInside.current = event.target !== dialog.current;
      }}
      onClick={(event) => {
        if (!persistent && !pressedInside.current && event.target === dialog.current) close();
      }}
    >
      <div class={picture ? `dialog-head cloth ${picture.game}` : "dialog-head"}>
        {picture?.content}
        <h2 id={heading}>{title}</h2>
        <IconButton icon="close" label={t.common.close} onClick={close} />
      </div>
      {children && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: This lets the keyboard scroll it.
        <div class="dialog-body" tabIndex={0}>
          {children}
        </div>
      )}
      {footer && <div class="dialog-foot">{footer}</div>}
    </dialog>
  );
}

export function OkButton({ close }: Pick<Props, "close">) {
  return (
    <button type="button" class="primary" onClick={close}>
      {t.common.ok}
    </button>
  );
}

interface ConfirmProps {
  question: string;
  warning?: string;
  action: string;
  confirm(): void;
  close(): void;
}

export function ConfirmDialog({ question, warning, action, confirm, close }: ConfirmProps) {
  function agree() {
    close();
    confirm();
  }

  const buttons = (
    <>
      <button type="button" data-focus onClick={close}>
        {t.common.cancel}
      </button>
      <button type="button" class="danger" onClick={agree}>
        {action}
      </button>
    </>
  );
  return (
    <Dialog title={question} close={close} footer={buttons}>
      {warning && <p>{warning}</p>}
    </Dialog>
  );
}

type ConfirmButtonProps = Omit<ConfirmProps, "close"> & { look?: string };

/** This button asks before it does what cannot be taken back. */
export function ConfirmButton({ look, ...question }: ConfirmButtonProps) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class={look} onClick={() => setAsking(true)}>
        {question.action}
      </button>
      {isAsking && <ConfirmDialog {...question} close={() => setAsking(false)} />}
    </>
  );
}
