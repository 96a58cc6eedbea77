import type { JSX } from "preact";
import { askToGoAhead } from "./dialog.tsx";
import { useMutation, type Work } from "./mutation.ts";
import { Refusal } from "./notice.tsx";

interface Props {
  readonly label: string;
  /** What a screen reader says, where a list has one such button a row. */
  readonly spoken?: string;
  readonly primary?: boolean;
  /** What cannot be undone is asked about first. */
  readonly warning?: string;
  /** A refusal is shown until this changes. */
  readonly situation?: unknown;
  readonly onPress: Work;
  readonly onDone?: (() => void) | undefined;
}

/** A button that makes a change, and shows why it was refused. */
export function ActionButton({
  label,
  spoken,
  primary,
  warning,
  situation = label,
  onPress,
  onDone,
}: Props): JSX.Element {
  const action = useMutation(situation);
  async function press(): Promise<void> {
    if (!warning || (await askToGoAhead(warning, label))) action.run(onPress, { onDone });
  }
  return (
    <>
      <button
        type="button"
        class={primary ? "primary" : undefined}
        aria-label={spoken}
        aria-busy={action.busy}
        onClick={press}
      >
        {label}
      </button>
      <Refusal error={action.error} />
    </>
  );
}
