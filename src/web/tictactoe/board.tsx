import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Game, Square } from "../../tictactoe/index.ts";
import { useSize } from "../app/device/use-size.ts";

const STEPS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const same = (a: Square | undefined, b: Square): boolean => a?.row === b.row && a.column === b.column;

interface Props {
  readonly game: Game;
  readonly hint: Square | undefined;
  onPlay(square: Square): void;
}

/** The grid is one stop for the Tab key, and the arrow keys move within it. */
export function Board({ game: { grid, outcome, moves }, hint, onPlay }: Props): JSX.Element {
  const [focused, setFocused] = useState(0);
  const { ref, units } = useSize<HTMLDivElement>();
  // A large board scrolls, and the computer may have played out of sight.
  useEffect(() => {
    const square = ref.current?.querySelector(hint ? '[data-state="hint"]' : '[data-state="last"]');
    square?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [moves.length, hint]);
  const line = outcome?.kind === "line" ? outcome.line : [];

  function step(event: KeyboardEvent, { row, column }: Square): void {
    const [down, across] = STEPS[event.key] ?? [];
    if (down === undefined || across === undefined) return;
    event.preventDefault();
    const index = grid.squares().findIndex((square) => same({ row: row + down, column: column + across }, square));
    ((event.currentTarget as HTMLElement).parentElement?.children[index] as HTMLElement | undefined)?.focus();
  }

  return (
    <div ref={ref} class="board-window" style={units}>
      <fieldset class="board" aria-label="The board" style={{ "--columns": grid.columns, "--rows": grid.rows }}>
        {grid.squares().map((square, index) => (
          <button
            key={index}
            type="button"
            tabIndex={index === focused ? 0 : -1}
            aria-label={`Row ${square.row}, column ${square.column}: ${grid.markAt(square) ?? "empty"}`}
            data-mark={grid.markAt(square)}
            data-state={
              line.some((won) => same(won, square))
                ? "won"
                : same(hint, square)
                  ? "hint"
                  : same(moves.at(-1), square)
                    ? "last"
                    : undefined
            }
            onClick={() => onPlay(square)}
            onFocus={() => setFocused(index)}
            onKeyDown={(event) => step(event, square)}
          >
            {grid.markAt(square)}
          </button>
        ))}
      </fieldset>
    </div>
  );
}
