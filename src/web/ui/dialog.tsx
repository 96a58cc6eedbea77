import { type ComponentChildren, createContext, type JSX, render } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { DraftState } from "./draft.ts";

/** The forms in a dialog enter their drafts here, so that it asks before it drops them. */
export const DraftsInDialog = createContext<Set<DraftState> | undefined>(undefined);

interface Props {
  readonly title: string;
  /** Without it, the dialog has to be answered. */
  readonly onClose?: () => void;
  readonly class?: string;
  readonly children: ComponentChildren;
}

export function Dialog({ title, onClose, class: name, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    (element?.querySelector<HTMLElement>("[data-first]") ?? element)?.focus();
    // Closing it hands the focus back to what opened it.
    return () => element?.close();
  }, []);
  const [drafts] = useState(() => new Set<DraftState>());

  async function close(): Promise<void> {
    const unsaved = [...drafts].filter(({ isUnsaved }) => isUnsaved);
    // Escape has closed it already.
    if ((!onClose || unsaved.length > 0) && !dialog.current?.open) dialog.current?.showModal();
    if (!onClose) return;
    if (unsaved.length > 0 && !(await askToGoAhead("What you typed here is not saved.", "Discard it"))) return;
    for (const draft of unsaved) draft.discard();
    onClose();
  }
  return (
    <dialog
      ref={dialog}
      class={name}
      aria-labelledby={heading}
      tabIndex={-1}
      onClose={(event) => event.currentTarget.isConnected && close()}
    >
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        {onClose && (
          <button type="button" class="quiet" aria-label="Close" onClick={close}>
            ✕
          </button>
        )}
      </div>
      <DraftsInDialog.Provider value={drafts}>{children}</DraftsInDialog.Provider>
    </dialog>
  );
}

/** Shows what is at stake, and resolves to whether the user goes ahead. */
export function askToGoAhead(atStake: string, goAhead = "Go ahead"): Promise<boolean> {
  const place = document.body.appendChild(document.createElement("div"));
  return new Promise((resolve) => {
    function answer(goesAhead: boolean): void {
      render(null, place);
      place.remove();
      resolve(goesAhead);
    }
    render(
      <Dialog title="Are you sure?" onClose={() => answer(false)}>
        <div class="stack">
          <p>{atStake}</p>
          <div class="actions">
            <button type="button" data-first onClick={() => answer(false)}>
              Cancel
            </button>
            <button type="button" class="danger" onClick={() => answer(true)}>
              {goAhead}
            </button>
          </div>
        </div>
      </Dialog>,
      place,
    );
  });
}
