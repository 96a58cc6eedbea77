import type { ComponentChildren, JSX } from "preact";
import { useMutation, type Work } from "./mutation.ts";
import { Refusal } from "./notice.tsx";

interface Props {
  readonly submit: string;
  readonly danger?: boolean;
  readonly onSubmit: Work;
  readonly children?: ComponentChildren;
}

/** A form that is sent once however often it is submitted, and shows why it was refused. */
export function Form({ submit, danger, onSubmit, children }: Props): JSX.Element {
  const mutation = useMutation();
  function send(event: Event): void {
    event.preventDefault();
    mutation.run(onSubmit);
  }
  return (
    <form class="stack" onSubmit={send} onInput={mutation.clearError}>
      {children}
      <Refusal error={mutation.error} />
      <button type="submit" class={danger ? "danger" : "primary"} aria-busy={mutation.busy}>
        {submit}
      </button>
    </form>
  );
}
