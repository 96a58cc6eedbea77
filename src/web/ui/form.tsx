import type { ComponentChildren, JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Dialog, DraftsInDialog } from "./dialog.tsx";
import type { DraftState } from "./draft.ts";
import { useMutation, type Work } from "./mutation.ts";
import { Refusal } from "./notice.tsx";

interface Props {
  readonly submit: string;
  readonly danger?: boolean;
  /** From `useDraft`. Only a form with nothing to type, or with a secret, has none. */
  readonly draft?: DraftState | undefined;
  readonly onSubmit: Work;
  /** It is called once the page shows what was saved. */
  readonly onSaved?: (() => void) | undefined;
  readonly children?: ComponentChildren;
}

/** A form that is sent once however often it is submitted, and shows what is unsaved, overtaken or refused. */
export function Form(props: Props): JSX.Element {
  const { submit, danger, draft, children } = props;
  const mutation = useMutation(JSON.stringify([draft?.key, draft?.changes]));
  const latest = useRef(props);
  latest.current = props;
  const inDialog = useContext(DraftsInDialog);
  useLayoutEffect(() => {
    if (!draft) return;
    inDialog?.add(draft);
    return () => inDialog?.delete(draft);
  });

  function send(event: Event): void {
    event.preventDefault();
    mutation.run((api) => latest.current.onSubmit(api), {
      draft: () => latest.current.draft,
      onDone: () => latest.current.onSaved?.(),
    });
  }
  function resolve(keep: "mine" | "theirs"): void {
    draft?.resolve(keep);
    mutation.clearError();
  }
  return (
    <form class="stack" onSubmit={send} onInput={mutation.clearError}>
      {children}
      {draft?.isOvertaken && !mutation.busy && (
        <p class="refusal actions small" role="alert">
          Somebody else has changed this since you began.
          <button type="button" onClick={() => resolve("theirs")}>
            Start again from theirs
          </button>
          <button type="button" onClick={() => resolve("mine")}>
            Keep mine
          </button>
        </p>
      )}
      <Refusal error={mutation.error} />
      <div class="form-end">
        <button type="submit" class={danger ? "danger" : "primary"} aria-busy={mutation.busy}>
          {submit}
        </button>
        {draft?.isUnsaved && (
          <p class="unsaved actions small">
            Unsaved
            <button type="button" class="quiet" onClick={draft.discard}>
              Discard
            </button>
          </p>
        )}
      </div>
    </form>
  );
}

/** A dialog that is one form, and closes once that is saved. */
export function FormDialog({
  title,
  onClose,
  ...form
}: Omit<Props, "onSaved"> & { readonly title: string; onClose(): void }): JSX.Element {
  return (
    <Dialog title={title} onClose={onClose}>
      <Form {...form} onSaved={onClose} />
    </Dialog>
  );
}
