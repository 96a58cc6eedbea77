import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Refusal } from "./notice.tsx";
import { useAction } from "./use-action.ts";

interface Props {
  readonly title: string;
  /** Without it, the dialog has to be answered. */
  readonly onClose?: () => void;
  readonly children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    (element?.querySelector<HTMLElement>("[data-first]") ?? element)?.focus();
    // Closing it hands the focus back to what opened it.
    return () => element?.close();
  }, []);
  const closed = onClose ?? (() => dialog.current?.showModal());
  return (
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      tabIndex={-1}
      onClose={(event) => event.currentTarget.isConnected && closed()}
    >
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        {onClose && (
          <button type="button" class="quiet" aria-label="Close" onClick={onClose}>
            ✕
          </button>
        )}
      </div>
      {children}
    </dialog>
  );
}

interface FormProps {
  readonly submit: string;
  readonly danger?: boolean;
  onSubmit(): unknown;
  readonly children?: ComponentChildren;
}

/** A form that is sent once however often it is submitted, and shows why it was refused. */
export function Form({ submit, danger, onSubmit, children }: FormProps): JSX.Element {
  const action = useAction();
  function send(event: Event): void {
    event.preventDefault();
    action.run(onSubmit);
  }
  return (
    <form class="stack" onSubmit={send}>
      {children}
      <Refusal error={action.error} />
      <button type="submit" class={danger ? "danger" : "primary"} aria-busy={action.busy}>
        {submit}
      </button>
    </form>
  );
}
