import type { ComponentChildren, JSX } from "preact";
import { TextField, type TextProps } from "./fields.tsx";

interface Props {
  /** Going across, Enter in the last cell sends the form. Going down, it returns to the first cell. */
  readonly enter: "across" | "down";
  readonly class?: string;
  readonly children: ComponentChildren;
}

const STEPS: Readonly<Record<string, number>> = { Enter: 1, ArrowDown: 1, ArrowUp: -1 };

/** Cells that are typed without the mouse. Enter moves on, and the arrows go up and down. */
export function Grid({ enter, class: kind = "stack", children }: Props): JSX.Element {
  function move(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const from = event.target as HTMLInputElement;
    const step = STEPS[event.key];
    const isAcross = event.key === "Enter" && enter === "across";
    if (!step || (!isAcross && from.dataset.column === undefined)) return;
    const fields = [...event.currentTarget.querySelectorAll<HTMLInputElement>("input:enabled")];
    if (!fields.includes(from)) return;
    // Enter also leads from a row's name into its cells.
    const cells = fields.filter((field) => field.dataset.column !== undefined || field === from);
    const line = isAcross ? cells : cells.filter(({ dataset }) => dataset.column === from.dataset.column);
    const next = line[line.indexOf(from) + step] ?? (enter === "down" ? cells[0] : undefined);
    if (!next) return;
    event.preventDefault();
    next.focus();
    next.select();
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the fields inside it
    <div class={kind} onKeyDown={move}>
      {children}
    </div>
  );
}

export function GridCell({ column, ...props }: TextProps & { readonly column: number }): JSX.Element {
  return <TextField hideLabel data-column={column} onFocus={(event) => event.currentTarget.select()} {...props} />;
}
